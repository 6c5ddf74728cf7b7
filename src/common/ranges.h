// The ranges of numbers that the runtime and its tools both read.
#pragma once

#include "beset/beset.h"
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
// The widest gap between the bodies at which an attack starts. 0 is a touch.
inline float range_of_attack(const beset_attack_def& attack, const beset_kind_def& kind) {
  constexpr float usual_shot_in_radii = 18;
  if (attack.range > 0) {
    return attack.range;
  }
  return kind.reach == 0 && attack.shot_speed > 0 ? usual_shot_in_radii * kind.radius : kind.reach;
}

}  // namespace beset::internal
