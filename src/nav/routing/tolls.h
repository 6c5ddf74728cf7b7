#pragma once

#include "geometry/wall.h"

namespace beset::internal {

// A toll is what ground or a jam adds to the cost of a step, in eighths.
inline constexpr float tolls_per_cost = 8;
inline constexpr float highest_cost = 24;
inline constexpr auto highest_toll = static_cast<uint8_t>((highest_cost - 1) * tolls_per_cost);
// Where a body stands that will not move, a route goes only if it has no other way.
inline constexpr uint8_t blocked_toll = UINT8_MAX;
inline constexpr float blocked_cost = 800;
inline uint8_t both_tolls(uint8_t ground, uint8_t jam) {
  return jam == blocked_toll ? jam
                             : static_cast<uint8_t>(std::min(ground + jam, int{highest_toll}));
}
inline float cost_of_toll(uint8_t toll) {
  return toll == blocked_toll ? blocked_cost : 1 + static_cast<float>(toll) / tolls_per_cost;
}

inline uint8_t toll_of(Footing footing) {
  return static_cast<uint8_t>((std::min(footing.cost / footing.speed, highest_cost) - 1) *
                              tolls_per_cost);
}

}  // namespace beset::internal
