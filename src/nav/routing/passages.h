// Whether a body can get by, and where it should stand to do so.
#pragma once

#include "geometry/free_place.h"

namespace beset::internal {

// The radius to test a way with. A body that touches a wall must find the way along it clear, and
// must fit through any gap that it finds clear.
inline float sweep_radius(Vec position, float radius) {
  constexpr float slops = 0.75F;
  return radius - slops * slop_at(position, radius);
}

// The radius to link nodes with. It is stricter, since a body cannot squeeze between two corners.
inline float link_radius(Vec position, float radius) {
  constexpr float slops = 0.05F;
  constexpr float precision = 2.2e-7F;  // of a coordinate
  return std::max(sweep_radius(position, radius),
                  radius - std::max(slops * wall_slop * radius, precision * length(position)));
}

// A step may pass a corner this closely, as a share of the radius, since the body slides round it.
inline constexpr float brush_share = 0.5F;

// Whether a body can go straight between two places where it fits, if `sweep` is kept clear.
bool is_passable(const Walls& walls, Vec from, Vec to, float radius, float sweep);
// Whether the body at the spot of the walls can go straight to touch a target.
bool in_plain_reach(const Walls& walls, const Spot& target);

// Walls this near a node, in radii, make it look for a gap, and are looked at.
inline constexpr float near_gap_in_radii = 2.2F;
inline constexpr float gap_sight_in_radii = 3.5F;

// In a gap that is barely wide enough, only its middle line is free. This is the point of that line
// which is nearest `start`, if there is such a gap within `farthest`.
std::optional<Vec> middle_of_gap(const Walls& walls, Vec start, float radius, float range,
                                 float farthest);

}  // namespace beset::internal
