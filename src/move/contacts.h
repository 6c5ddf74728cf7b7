#pragma once

#include "horde/tick.h"
#include "space/neighbour_grid.h"

namespace beset::internal {

// However hard a body is shoved by others, it moves at no more than this many times its pace.
inline constexpr float fastest_shove = 2.5F;

// Corrects next_velocity for the bodies in the way, and moves everyone by the result. The old
// positions, which the grid still describes, end up in last_position.
void move_with_contacts(Horde& horde, const NeighbourGrid& grid, const Tick& tick);

}  // namespace beset::internal
