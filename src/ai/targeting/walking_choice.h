// Choosing among walls, by how far each target is to walk to.
//
// An enemy with a clear line to the straight-nearest target has the right one. The others weigh
// their choice now and then, and so does one that is about to switch.
#pragma once

#include "ai/targeting/caps.h"
#include "ai/targeting/target_index.h"

namespace beset::internal {

struct Prospect {
  beset_target target;  // none for prey
  Spot body;
  Spot ground;
  bool is_present;  // the enemy hunts it now
};

// How far off it counts as, for the enemy in that row. That is infinite if there is no way within
// `most`, and nothing until it is known.
std::optional<float> walk_for_choice(const TargetingView& view, uint32_t row, const Prospect& other,
                                     float most);

// After a round of choosing by straight lines. Returns whether any is switching.
bool choose_by_walking(const TargetingView& view, const TargetIndex& index);

}  // namespace beset::internal
