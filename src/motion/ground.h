// Keeps bodies on a surface: at its height, and on their own storeys.
#pragma once

#include "agents/columns/traversals.h"
#include "motion/sweep_view.h"

namespace beset::internal {

// Before a tick's moves, so that heights can be interpolated.
void note_heights(const Agents& agents, Bodies& bodies);

// For those in the range that have moved from last_position to position, clear of every wall.
void follow_ground(const SweepView& view, RowRange range);

// Puts one body on the ground that is within `range` of it from above, or strands it.
void put_on_ground(const SweepView& view, uint32_t row, float range);

// After the surface has changed there.
void find_ground_again(const SweepView& view, const Traversals& traversals, const Box& change);

}  // namespace beset::internal
