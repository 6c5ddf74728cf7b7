// Asks the game's own behaviours where they pull. Steering then blends those like any other.
#pragma once

#include "ai/steering/view.h"

namespace beset::internal {

// Each answer goes to the first vector of the behaviour's memory. The game's own floats follow it.
void ask_the_game(const SteeringView& view, bool in_xz_plane);

}  // namespace beset::internal
