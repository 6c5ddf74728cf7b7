// Finds the bodies that a form touches, with a body in each lane.
#pragma once

#include "query/hit_list.h"
#include "space/neighbour_grid.h"

namespace beset::internal {

// Begins a query of `hits`, and leaves the caller to finish it.
void search_in(const Form& form, const Horde& horde, const NeighbourGrid& grid, beset_simd simd,
               HitList& hits);

}  // namespace beset::internal
