// Timers and effects count ticks, so a new tick rate would stretch or shrink those that are
// running.
#pragma once

#include "horde/horde.h"

namespace beset::internal {

// Keeps their seconds. `ratio` is the new tick rate over the old.
void retime(Horde& horde, uint64_t tick, double ratio);

}  // namespace beset::internal
