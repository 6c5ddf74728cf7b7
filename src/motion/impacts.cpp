#include "motion/impacts.h"

#include "agents/batches.h"
#include "common/math/segment.h"

namespace beset::internal {
namespace {

// It slides along a wall that it meets at under 30 degrees.
bool has_hit_a_wall(const ImpactView& view, uint32_t row) {
  constexpr float glancing_sine = 0.5F;
  constexpr float touch_in_radii = 0.05F;
  constexpr float least_effort = 0.05F;
  const Vec steering = view.steering.vector.get(row);
  const float effort = length(steering);
  const Vec position = view.bodies.position.get(row);
  const float touch = touch_in_radii * view.bodies.radius[row];
  const float range = view.bodies.radius[row] + touch;
  bool has_hit = false;
  const auto feel = [&](const Gap& gap) {
    has_hit =
        has_hit || (effort > least_effort && dot(gap.normal, steering) < -glancing_sine * effort);
  };
  if (view.tick.has_walls && view.clearance.walls[row] < touch) {
    view.walls_of(row).for_each_gap(position, range, feel, view.is_bounded(row));
  }
  if (!view.scenery.solids.empty() && view.clearance.solids[row] < touch) {
    feel(view.scenery.solids.nearest(position, range));
  }
  return has_hit;
}

// Anywhere along its move, since a charge can pass right through in one tick.
bool has_touched_its_target(const ImpactView& view, uint32_t row) {
  if (view.choice.target[row] == no_target ||
      (view.choice.flags[row] & target_flag::remembering) != 0) {
    return false;
  }
  const TargetState& target = view.targets.states[view.choice.target[row]];
  const Vec nearest = nearest_on_segment(target.position, view.bodies.last_position.get(row),
                                         view.bodies.position.get(row));
  // Prey is knocked aside just before it would be touched.
  const float slack = view.targets.is_track(view.choice.target[row]) ? leave_beyond : touch_within;
  return length_squared(nearest - target.position) <=
             square((view.bodies.radius[row] + target.radius) * slack) &&
         shares_floor(view, row, target.body());
}

}  // namespace

void feel_impacts(const ImpactView& view, SteeringColumns& steering) {
  for_each_in_role(view.agents, role_flag::feels_impacts, [&](uint32_t row) {
    // A charger that is only going round a wall may scrape it.
    const bool is_running = !view.agents.state_of(row).plan.charges ||
                            (steering.flags[row] & steering_flag::charging) != 0;
    if (is_running && has_hit_a_wall(view, row)) {
      steering.flags[row] |= steering_flag::stopped;
    }
    uint32_t& flags = view.states.flags[row];
    flags = (flags & ~state_flag::touched) |
            ((steering.flags[row] & steering_flag::stopped) != 0 ? state_flag::hit_wall : 0) |
            (has_touched_its_target(view, row) ? state_flag::touched | state_flag::hit_target : 0);
  });
}

}  // namespace beset::internal
