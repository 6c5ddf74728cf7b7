#pragma once

#include "crowd/view.h"

namespace beset::internal {

// Moves enemies out of solid targets, which never give way. The grid describes last_position.
void push_out_of_targets(const CrowdView& view);

}  // namespace beset::internal
