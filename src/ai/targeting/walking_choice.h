// Choosing among walls, by how far each target is to walk to.
//
// An enemy with a clear line to the straight-nearest target has the right one. The others weigh
// their choice now and then, and so does one that is about to switch.
#pragma once

#include "ai/targeting/caps.h"
#include "ai/targeting/target_index.h"

namespace beset::internal {

// After a round of choosing by straight lines. Returns whether any is switching.
bool choose_by_walking(const TargetingView& view, const TargetIndex& index);

}  // namespace beset::internal
