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

// Makes its spawns add up to `total`, in the same proportions, at random places.
void scale_spawns(lab::Scenario& scenario, uint32_t total);
// The horde shooter's kinds and walls, at the density of a chase.
lab::Scenario mixed_roster(uint32_t count);

std::vector<Case> all_cases();

}  // namespace beset::bench
