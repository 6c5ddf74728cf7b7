// The hits that the runtime can see for itself: touches, blows, and reach.
#pragma once

#include "agents/columns/target_choice.h"
#include "director/director.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "geometry/neighbours/same_floor.h"
#include "nav/nav_query.h"

namespace beset::internal {

using HitView = View<const Agents, const Bodies, const TargetChoice, const NeighbourGrid,
                     const Scenery, const Director, NavQuery, Targets>;

// At the end of a tick, which had those events.
void count_hits(const HitView& view, std::span<const beset_event> events);

}  // namespace beset::internal
