// A bot whose lap is out of its reach only pushes at a wall, and any horde would beat it.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

// Of the targets, and of the bots that expectations name. `world` has the level and the walls, but
// no obstacles yet, since those may move. Throws BadInput.
void require_runnable_laps(const Scenario& scenario, const World& world, bool has_surface);

}  // namespace beset::lab
