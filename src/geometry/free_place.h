// Finding room for a body among walls.
#pragma once

#include "geometry/walls.h"

namespace beset::internal {

// A body may sink this share of its radius into a wall, so that it can enter a gap of exactly its
// own width.
inline constexpr float wall_slop = 0.002F;

// That as a length. Far from the origin, a coordinate's last bit is more.
inline float slop_at(Vec position, float radius) {
  return std::clamp(length(position) * 3e-7F, radius * wall_slop, radius / 4);
}

// Pushes a body off the faces that it overlaps. Gives nothing if it does not come free that way.
std::optional<Vec> ease_off_walls(const Walls& walls, Vec position, float radius);

// The nearest place to the spot of the walls where its body fits, if there is one.
std::optional<Spot> nearest_free_place(const Walls& walls);

}  // namespace beset::internal
