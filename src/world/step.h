// Running ticks.
#pragma once

#include "world/simulation.h"

namespace beset::internal {
// The last one, or the one that is running.
Tick tick_of(const Simulation& sim);

// Each returns false, having run nothing, when there is no memory for what the game has added.
[[nodiscard]] bool step(Simulation& sim);
[[nodiscard]] bool advance(Simulation& sim, double seconds);

}  // namespace beset::internal
