// The crowd stage takes each body's preferred velocity, and gives its velocity and its blockage.
// All that enemies do about each other's bodies is in this folder:
//
//   piles          before steering: which side of each target has room
//   steerer        during it: how to turn towards that side
//   right_of_way   after it: who makes way for whom
//   contacts       the velocities, and the move
#pragma once

#include "agents/columns/crowd.h"
#include "agents/columns/routes.h"
#include "agents/columns/steering.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "core/tick.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "geometry/neighbours/same_floor.h"

namespace beset::internal {
using CrowdView = View<const Agents, const TargetChoice, const RouteColumns, const SteeringColumns,
                       const NeighbourGrid, const Scenery, Targets, CrowdColumns, Bodies>;

}  // namespace beset::internal
