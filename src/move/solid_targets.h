#pragma once

#include "horde/targets.h"
#include "horde/tick.h"
#include "space/neighbour_grid.h"

namespace beset::internal {

// Moves enemies out of solid targets, which never give way. The grid describes last_position.
void push_out_of_targets(Horde& horde, const NeighbourGrid& grid, const Targets& targets,
                         const Tick& tick);

}  // namespace beset::internal
