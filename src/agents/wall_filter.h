// Which walls and ground a body, or a line of sight, takes notice of.
#pragma once

#include "beset/beset.h"

namespace beset::internal {

// The sorts of wall and ground. A shape's mask is its layers and one of these.
namespace shape_sort {
inline constexpr uint32_t plain = 1U << 16;
inline constexpr uint32_t see_through = 1U << 17;
inline constexpr uint32_t hazard = 1U << 18;
inline constexpr uint32_t blast = 1U << 19;
inline constexpr uint32_t dangerous = hazard | blast;
}  // namespace shape_sort

// Whether two masks share a layer and a sort.
constexpr bool masks_meet(uint32_t a, uint32_t b) {
  return (a & b & BESET_ALL_LAYERS) != 0 && (a & b) > BESET_ALL_LAYERS;
}

// A filter is the layers that are flown over, and any of these. With none, all walls are solid and
// hazards are only ground, which is how a player finds them.
namespace wall_filter {
inline constexpr uint32_t ignores_ground = shape_sort::plain;
inline constexpr uint32_t sees = shape_sort::see_through;
// To it, that sort of ground is a wall.
inline constexpr uint32_t avoids_hazards = shape_sort::hazard;
inline constexpr uint32_t avoids_blasts = shape_sort::blast;
inline constexpr uint32_t of_an_enemy = avoids_hazards | avoids_blasts;

constexpr uint32_t only_layers(beset_layers layers) { return ~layers & BESET_ALL_LAYERS; }

// The masks of the walls that stop it, the ground that does, and the ground that it walks on.
constexpr uint32_t walls_for(uint32_t filter) { return ~filter | shape_sort::plain; }
constexpr uint32_t barriers_for(uint32_t filter) {
  return only_layers(filter) | (filter & of_an_enemy);
}
constexpr uint32_t footing_for(uint32_t filter) {
  return (filter & ignores_ground) != 0 ? 0 : ~filter;
}
}  // namespace wall_filter

}  // namespace beset::internal
