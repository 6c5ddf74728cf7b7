// What every stage of a step is told.
#pragma once

#include <algorithm>
#include <bit>

#include "core/workers.h"

namespace beset::internal {

// For work that need not be done on every tick. At 60 ticks a second these are 4, 8, 16 and 32.
namespace seconds_between {
inline constexpr float fast_checks = 0.07F;
inline constexpr float checks = 0.14F;
inline constexpr float slow_checks = 0.27F;
inline constexpr float rare_checks = 0.55F;
}  // namespace seconds_between

// Never zero, which in an enemy's memory stands for no time.
inline uint32_t stamp_of(uint64_t tick) { return std::max(static_cast<uint32_t>(tick), 1U); }

struct Tick {
  uint64_t number;
  uint64_t seed;
  uint32_t random;  // the seed, mixed down to a word
  float rate;
  float seconds;
  beset_simd simd;
  Workers workers;
  bool has_routes;   // there are walls or ground to go round
  bool has_detours;  // the detour column is filled, by routes or by the host
  bool has_walls;    // or bounds
  bool has_surface;
  // A large horde saves work that would be no saving in a small one, whose vectors are part empty.
  bool is_large;
  bool works_ahead;    // it does the next tick's routine work beside this one's contacts
  uint32_t turn_bits;  // of an enemy's slot, which say on what ticks it is steered
  uint32_t storeys;    // that may lie over each other, or 0 if only the host knows

  const beset_world_def* axes;  // for the points in events

  [[nodiscard]] uint32_t stamp() const { return stamp_of(number); }

  // Half a tick is added, so that a whole number of ticks is reached on that tick.
  [[nodiscard]] float seconds_since(uint32_t earlier_stamp) const {
    return (static_cast<float>(stamp() - earlier_stamp) + 0.5F) * seconds;
  }

  // The most ticks, as a power of two, that take no longer than `time`.
  [[nodiscard]] uint32_t period(float time) const {
    return std::bit_floor(std::max(static_cast<uint32_t>(time * rate), 1U));
  }
};

}  // namespace beset::internal
