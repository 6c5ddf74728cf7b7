#pragma once

#include "api/world.h"

namespace beset::internal {
// Takes the settings, walls, kinds and waves of a draft into a running world, or fails and changes
// nothing. The draft is spent.
beset_status merge(beset_world& draft_world, Simulation& sim, beset_error* error);

}  // namespace beset::internal
