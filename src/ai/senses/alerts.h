// Telling neighbours what has been seen.
//
// An alarm keeps the time of the sighting, and only newer news is heeded. So it spreads outwards
// once, and dies when that sighting is forgotten.
#pragma once

#include "ai/targeting/view.h"
#include "geometry/neighbours/neighbour_grid.h"

namespace beset::internal {

void pass_on_alerts(const TargetingView& view, const NeighbourGrid& grid);

}  // namespace beset::internal
