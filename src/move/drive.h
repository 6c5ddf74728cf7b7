#pragma once

#include "horde/horde.h"
#include "horde/tick.h"

namespace beset::internal {

// With a weaker pull than this an enemy has nowhere to go: it keeps its facing, and may stop dead.
inline constexpr float least_pull = 0.01F;

// Turns each enemy towards its pull, and fills next_velocity with what it would do unhindered, and
// the core column if there is one.
void drive(Horde& horde, const Tick& tick);

// Call it after a change to the kinds or the tick rate.
void prepare_engines(Horde& horde, float tick_seconds);

}  // namespace beset::internal
