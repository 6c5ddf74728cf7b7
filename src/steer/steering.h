#pragma once

#include "steer/stage.h"

namespace beset::internal {

// Fills the pull column with the blend of each enemy's behaviours, and marks what it is doing.
// `work` is as in Needs.
void steer(const Stage& stage, uint32_t work);

}  // namespace beset::internal
