// What every stage of a step is told.
#pragma once

#include <algorithm>
#include <bit>

#include "base/workers.h"

namespace beset::internal {

struct Tick {
  uint64_t number;
  uint64_t seed;
  uint32_t luck;  // the seed, mixed down to a word
  float rate;
  float seconds;
  beset_simd simd;
  Workers workers;
  bool routed;    // there are walls or ground to go round
  bool detoured;  // the detour column is filled, by routes or by the engine
  bool walled;    // there are walls or bounds

  // Never zero, which in an enemy's memory stands for no time.
  [[nodiscard]] uint32_t stamp() const { return std::max(static_cast<uint32_t>(number), 1U); }

  // The most ticks, as a power of two, that take no longer than `time`. Work that need not be done
  // on every tick is done this often.
  [[nodiscard]] uint32_t period(float time) const {
    return std::bit_floor(std::max(static_cast<uint32_t>(time * rate), 1U));
  }
};

}  // namespace beset::internal
