// Knockback: a second velocity, which steering and top speeds know nothing of.
#pragma once

#include "horde/tick.h"
#include "space/neighbour_grid.h"
#include "space/walls.h"

namespace beset::internal {

// The horde keeps its status.
void knock(Horde& horde, uint32_t row, Vec impulse);

// Passes knocks on through the crowd, and moves the bodies along the walls by what they keep. It
// comes after their own moves.
void carry_knocks(Horde& horde, const NeighbourGrid& grid, const Walls& walls, const Tick& tick);

}  // namespace beset::internal
