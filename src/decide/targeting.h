#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "horde/tick.h"

namespace beset::internal {

// Gives each enemy the nearest target of the best kind that it hunts and has in range.
void choose_targets(Horde& horde, const Targets& targets, const Tick& tick);

}  // namespace beset::internal
