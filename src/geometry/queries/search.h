// Finds the bodies that a form touches, with a body in each lane.
#pragma once

#include "geometry/neighbours/neighbour_grid.h"
#include "geometry/queries/hit_list.h"

namespace beset::internal {

// Begins a query of `hits`, and leaves the caller to finish it.
void search_in(const Form& form, const Agents& agents, const Bodies& bodies,
               const NeighbourGrid& grid, beset_simd simd, HitList& hits);

}  // namespace beset::internal
