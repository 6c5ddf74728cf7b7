// Looking for something to hunt, and losing sight of it.
#pragma once

#include "ai/targeting/candidates.h"

namespace beset::internal {

// Each enemy with senses looks about 7 times a second, or half as often if it hunts enemies.
void look_for_targets(const TargetingView& view, Candidates& candidates);

}  // namespace beset::internal
