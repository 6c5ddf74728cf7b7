// Running ticks.
#pragma once

#include "world/world.h"

namespace beset::internal {

// The last one, or the one that is running.
Tick tick_of(const World& world);

// Each returns false, having run nothing, when there is no memory for what the game has added.
[[nodiscard]] bool step(World& world);
[[nodiscard]] bool advance(World& world, double seconds);

}  // namespace beset::internal
