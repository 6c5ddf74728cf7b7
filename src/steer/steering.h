#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "horde/tick.h"

namespace beset::internal {

// Fills the pull column with the blend of each enemy's behaviours.
void steer(Horde& horde, const Targets& targets, const Tick& tick);

}  // namespace beset::internal
