// The last word on where a body goes: nothing that pushed it can take it through a wall.
#pragma once

#include "motion/sweep_view.h"

namespace beset::internal {
// Slides each body's move, from last_position to position, along the walls in its way.
void slide_along_walls(const SweepView& view);

// Moves bodies that are new, or whose walls are, out of anything solid. Returns whether any moved.
bool free_from_walls(const SweepView& view);
// The same for one.
bool free_from_walls(const SweepView& view, uint32_t row);

// Those near a change to the walls must look at them again.
void forget_clearance_near(const SweepView& view, const Box& change);

// Weakens the steering of those on slow ground.
void slow_on_ground(const SweepView& view, VectorColumn& steering);

}  // namespace beset::internal
