#pragma once

#include "horde/horde.h"
#include "horde/tick.h"

namespace beset::internal {

// Turns each enemy towards its pull, and fills next_velocity with what it would do unhindered.
void drive(Horde& horde, const Tick& tick);

}  // namespace beset::internal
