// Sums the directions to each target from the hunters that see it and are in a crowd.
#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "horde/tick.h"

namespace beset::internal {

// In fixed point, so that the order of adding does not matter.
struct LeanSum {
  static constexpr float one = 1 << 16;

  int64_t x = 0, y = 0, z = 0;
  int64_t count = 0;

  [[nodiscard]] Vec mean() const {
    const Vec total{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
    return count == 0 ? Vec{} : total * (1 / (one * static_cast<float>(count)));
  }
};

// Adds to `sums`, which is by target slot. `routed` says whether the detour column was filled.
void sum_leans(const Horde& horde, const Targets& targets, const Tick& tick, bool routed,
               Buffer<LeanSum>& sums);

}  // namespace beset::internal
