// How an enemy is drawn, `fraction` of the way from the tick before to the last.
#pragma once

#include "geometry/surface/walks.h"
#include "world/simulation.h"

namespace beset::internal {

inline float height_shown(const Bodies& bodies, uint32_t row, float fraction) {
  const float height = bodies.height_of(row);
  return lerp(Vec{bodies.grounding.last_height.value_or(row, height)}, Vec{height}, fraction).x;
}

// Tilted by the ground at four points round it, which changes smoothly from one triangle to the
// next. The scenery is up to date.
inline Axes axes_drawn(const Simulation& sim, uint32_t row, float fraction) {
  const Axes axes = axes_shown(sim.agents, sim.bodies, sim.banks, row, fraction);
  const float tilt = sim.agents.kind_of(row).tilt;
  Spot body = sim.bodies.spot(row);
  // Another release's snapshot does not say which triangle it stands on.
  if (tilt != 0 && sim.scenery.surface.is_in_use() && body.triangle == no_triangle) {
    body = sim.scenery.surface.ground_near(body, body.radius);
  }
  if (tilt == 0 || !sim.scenery.surface.holds(body.triangle)) {
    return axes;
  }

  const auto slope_along = [&](Vec axis) {
    const Vec across =
        walk_straight(sim.scenery.surface, body, body.centre + axis * body.radius).spot.feet() -
        walk_straight(sim.scenery.surface, body, body.centre - axis * body.radius).spot.feet();
    return tilt * across.z / std::max(dot(across, axis), body.radius);
  };
  const Vec slope{slope_along({1, 0}), slope_along({0, 1})};
  const Vec nose = normalized_or(axes.x + Vec{0, 0, dot(axes.x, slope)}, axes.x);
  return axes_along(nose, axes.z - slope);
}

}  // namespace beset::internal
