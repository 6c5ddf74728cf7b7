// The route stage: which way round the walls each enemy should go.
#pragma once

#include "route/routes.h"

namespace beset::internal {

// Brings the detour and route_notes columns up to date.
void find_detours(Horde& horde, const Targets& targets, const Scenery& scenery, Routes& routes,
                  const Tick& tick);

}  // namespace beset::internal
