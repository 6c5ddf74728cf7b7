// Carries what an enemy is waiting for, signals and timers, over a change to its state's
// transitions.
#pragma once

#include "agents/state.h"

namespace beset::internal {

// A message with a bit for each of the state's transitions that waits for the signal.
uint32_t listeners(const State& state, const char* signal);

// The message that the same signals would have made in `after`. An ordered state is left as it is.
uint32_t inherit_signals(uint32_t message, const State& before, const State& after);

// Lays out an enemy's memory for `after`, which has the same behaviours as `before`. A timer goes
// on in each transition that times the same condition or signal.
void inherit_timers(std::span<uint32_t> memory, const State& before, const State& after);

}  // namespace beset::internal
