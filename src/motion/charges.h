// Keeps a charge on its line, and knocks others off it.
#pragma once

#include "agents/columns/crowd.h"
#include "motion/knocks.h"

namespace beset::internal {

// After contacts, whose answer it replaces, and before the sweep against walls. The effects are
// enabled.
void hold_lines(const KnockView& view, const CrowdColumns& crowd, SteeringColumns& steering);

}  // namespace beset::internal
