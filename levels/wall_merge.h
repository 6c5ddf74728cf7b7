#pragma once

#include "level.h"

namespace beset::internal {

// Grids and boxes that line up with the level's tiles become one grid, which has no seams and is
// the cheapest to route on. Other boxes are joined along rows. What is outside the edges is
// dropped.
WallSet merged(WallSet walls, const Extent& edges);

// Without the empty rows and columns round each grid.
WallSet cropped(WallSet walls);

}  // namespace beset::internal
