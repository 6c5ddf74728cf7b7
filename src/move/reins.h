// Bodies that an engine moves. They go through every stage like the rest, and are then put back,
// so what would have been their move becomes their wish.
#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "horde/tick.h"

namespace beset::internal {

// Before steering: what the engine says of the way to the target replaces what routes say.
void take_directions(Horde& horde, const Targets& targets);
// Before contacts. The engine does the accelerating, so the wish is for the full velocity.
void give_free_rein(Horde& horde);
// After them.
void hold_in_place(Horde& horde, const Targets& targets, const Tick& tick);

}  // namespace beset::internal
