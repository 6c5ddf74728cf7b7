// The ranges of numbers that the runtime and its tools both read.
#pragma once

#include "common/parameter.h"

namespace beset::internal {

inline constexpr Parameter target_radius{"radius", 0.5F, 0, limits::largest_length,
                                         "the target's size"};
inline constexpr Parameter wall_radius{"radius", 1, limits::smallest_length, limits::coordinate,
                                       "of a circle or a sphere"};
inline constexpr Parameter tile_size{"tile_size", 1, limits::smallest_length,
                                     limits::largest_length, "a tile's side"};

inline constexpr Parameter ground_speed{"speed", 1, 0.05F, 1,
                                        "the share of its speed that a body keeps"};
inline constexpr Parameter ground_cost{"cost", 1, 1, 20, "how much longer a route counts it"};
inline constexpr Parameter ground_damage{"damage", 1, -1e9F, 1e9F, "for the game"};
}  // namespace beset::internal
