// Choosing among other enemies, for a kind with no senses.
//
// An enemy does so a few times a second, and at once when it loses its prey. Where a target of the
// game's ranks higher, it is left to choose that as any other enemy does.
#pragma once

#include "ai/targeting/candidates.h"

namespace beset::internal {

// Drops each prey that has been removed, or is no longer of a sort that its hunter wants.
void review_prey(const TargetingView& view);

void choose_prey(const TargetingView& view, Candidates& candidates);

}  // namespace beset::internal
