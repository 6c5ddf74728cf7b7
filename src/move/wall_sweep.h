// The last word on where a body goes: nothing that pushed it can take it through a wall.
#pragma once

#include "horde/horde.h"
#include "horde/tick.h"
#include "space/walls.h"

namespace beset::internal {

// Slides each body's move, from last_position to position, along the walls in its way.
void slide_along_walls(Horde& horde, const Walls& walls, const Tick& tick);

// Moves bodies that are new, or whose walls are, out of anything solid.
// Returns whether any was moved.
bool free_from_walls(Horde& horde, const Walls& all);

// Weakens the pulls of those on slow ground.
void slow_on_ground(Horde& horde, const Walls& walls);

}  // namespace beset::internal
