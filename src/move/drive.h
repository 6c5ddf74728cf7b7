#pragma once

#include "horde/horde.h"
#include "horde/tick.h"

namespace beset::internal {

// With a weaker pull than this an enemy has nowhere to go: it keeps its facing, and may stop dead.
inline constexpr float least_pull = 0.01F;

// Turns each enemy towards its pull, and fills next_velocity with what it would do unhindered.
void drive(Horde& horde, const Tick& tick);

}  // namespace beset::internal
