// What comes before a frame's ticks: making room for all that they will need.
#pragma once

#include "world/simulation.h"

namespace beset::internal {
// The most events that an enemy's changes of state and reach make in one tick.
size_t changes_each(const StateColumns& states, const Needs& needs);

// Everything in a step that can fail. If it does, the world is as it was.
[[nodiscard]] bool begin_frame(Simulation& sim);

}  // namespace beset::internal
