#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "horde/tick.h"

namespace beset::internal {

// Fills the pull column with the blend of each enemy's behaviours. `routed` says whether the
// detour column was filled this tick.
void steer(Horde& horde, const Targets& targets, const Tick& tick, bool routed);

}  // namespace beset::internal
