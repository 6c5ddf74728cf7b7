// Slows, stuns, fear and attacks, which have the last word on a pull.
#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "space/walls.h"

namespace beset::internal {

// With no ticks, each ends what is in force.
void slow(Horde& horde, uint32_t row, Slow added);
void stun(Horde& horde, uint32_t row, uint32_t ticks);
void frighten(Horde& horde, uint32_t row, std::optional<Vec> threat, uint32_t ticks);

// After steering. It also counts their time down.
void apply_effects(Horde& horde, const Targets& targets, const Walls& walls);

}  // namespace beset::internal
