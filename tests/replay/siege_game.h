// A large horde, in which some coast and some sleep. As in the busy game, what happens on a tick
// follows from the world alone.
#pragma once

#include "busy_game.h"

namespace beset::test {

World start_siege_game(WorldDef def = {});
// One player stands in a pile until tick 420. The other runs, and a gate opens and shuts.
void stir_siege(World& world);

}  // namespace beset::test
