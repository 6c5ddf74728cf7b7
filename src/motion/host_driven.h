// Bodies that a host engine moves. They go through every stage like the rest, and are then put
// back, so what would have been their move becomes their wanted velocity.
#pragma once

#include "agents/columns/crowd.h"
#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
#include "agents/columns/routes.h"
#include "agents/columns/steering.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "core/tick.h"

namespace beset::internal {
using HostView = View<const Agents, const TargetChoice, const SteeringColumns, const Effects,
                      const Targets, Bodies, RouteColumns, CrowdColumns, HostControl>;

// Before steering: what the host says of the path to the target replaces what the navigator does.
void take_host_routes(const HostView& view);

// Before contacts. The host does the accelerating, so it is asked for the full velocity.
void prefer_full_velocity(const HostView& view);

// After them.
void hold_in_place(const HostView& view);

}  // namespace beset::internal
