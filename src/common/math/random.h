// Counter-based random numbers: a draw depends on what it is for, never on who drew before.
#pragma once

#include "common/math/vec.h"

namespace beset::internal {

enum class Purpose : uint8_t {
  part_stack,
  leave_target,
  spawn_place,
  scales,
  lanes,
  obstacle,
  bot,
  find_place,
  blast,
  attack,
  phase,
  hold_back,
  wave_side,
  surge,
  skirt
};

class Random {
 public:
  Random(uint64_t seed, uint64_t subject, uint64_t tick, Purpose purpose)
      : state_(mix(mix(mix(mix(seed) + subject) + tick) + static_cast<uint64_t>(purpose))) {}

  // From 0 up to, but not including, 1.
  float share() {
    state_ = mix(state_);
    return static_cast<float>(state_ >> 40U) * 0x1p-24F;
  }

  uint32_t word() {
    state_ = mix(state_);
    return static_cast<uint32_t>(state_ >> 32U);
  }

  float between(float low, float high) { return low + (high - low) * share(); }

  Vec direction(uint32_t dimensions) {
    for (;;) {
      Vec point;
      for (uint32_t axis = 0; axis < dimensions; ++axis) {
        point[axis] = between(-1, 1);
      }
      const float size = length(point);
      if (size > 0.01F && size <= 1) {
        return point * (1 / size);
      }
    }
  }

 private:
  // One round of SplitMix64 (Steele, Lea and Flood).
  static uint64_t mix(uint64_t value) {
    value += 0x9E3779B97F4A7C15U;
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
  }

  uint64_t state_;
};

}  // namespace beset::internal
