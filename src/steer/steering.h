#pragma once

#include "steer/stage.h"

namespace beset::internal {

// Fills the pull column with the blend of each enemy's behaviours, and marks what it is doing.
void steer(const Stage& stage);

}  // namespace beset::internal
