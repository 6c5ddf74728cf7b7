// Keeps bodies out of obstacles, and out of the walls of a 3D world.
#pragma once

#include "motion/sweep_view.h"

namespace beset::internal {

// In radii, from a body's centre to an obstacle. Between them nothing changes, so a body that
// scrapes along one bumps it once. A body that has clearance is beyond both.
inline constexpr float bump_within = 1.05F;
inline constexpr float bump_beyond = 1.15F;

// Walks each body's move, from last_position to position, round the solids in its way and out of
// those that have come to it. It comes after the walls and the bounds, and respects them.
void keep_out_of_solids(const SweepView& view);
// The same for one move of a body that is not an enemy.
Vec walk_round_solids(const Walls& walls, Vec from, Vec to, float radius);

}  // namespace beset::internal
