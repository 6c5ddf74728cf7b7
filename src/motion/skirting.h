// In 2D, routes know nothing of obstacles. A hunter that runs into one follows its edge instead,
// which gets it round anything convex.
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/clearance.h"
#include "agents/columns/crowd.h"
#include "agents/columns/routes.h"
#include "agents/columns/steering.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "geometry/scenery.h"

namespace beset::internal {

using SkirtingView =
    View<const Agents, const Bodies, const Clearance, const CrowdColumns, const RouteColumns,
         const TargetChoice, const Targets, const Scenery, SteeringColumns>;

// The world is 2D, and has obstacles.
void skirt_obstacles(const SkirtingView& view);

}  // namespace beset::internal
