// Moves what changed text says into a running world.
#pragma once

#include "world/world.h"

namespace beset::internal {

// All or nothing. The draft is spent either way.
beset_status merge(World& draft, World& world, beset_error* error);

}  // namespace beset::internal
