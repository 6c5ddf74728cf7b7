// The scenes that the benchmark runs.
#pragma once

#include <functional>

#include "core/scenario/scenario.h"

namespace beset::bench {

enum class Peers : uint8_t {
  none,
  box2d,  // DetourCrowd hangs with this many
  both,
  yardstick,  // both, but in chase 10,000, which is what sets the unit
};

struct Case {
  const char* name;
  std::function<lab::Scenario()> scenario;
  Peers peers;
  bool every_instruction_set = false;
};

inline constexpr const char* yardstick_name = "chase 10,000";

std::vector<Case> all_cases();

}  // namespace beset::bench
