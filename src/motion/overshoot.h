// A body that goes further than its radius in a tick can pass a turning, come back, and pass it
// again for ever.
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/clearance.h"
#include "agents/columns/routes.h"

namespace beset::internal {

using OvershootView =
    View<const Agents, const Bodies, const Clearance, RouteColumns, SteeringColumns>;

// One that has had to turn back near a wall takes its next few strides short. There are routes.
void damp_overshoot(const OvershootView& view);

}  // namespace beset::internal
