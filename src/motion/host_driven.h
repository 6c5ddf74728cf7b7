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
struct HostView {
  const Agents& agents;
  const TargetChoice& choice;
  const SteeringColumns& steering;
  const Effects& effects;
  const Targets& targets;
  Bodies& bodies;
  RouteColumns& routes;
  CrowdColumns& crowd;
  HostControl& host;
};

// Before steering: what the host says of the path to the target replaces what the navigator does.
void take_host_routes(const HostView& view);

// Before contacts. The host does the accelerating, so it is asked for the full velocity.
void prefer_full_velocity(const HostView& view);

// After them.
void hold_in_place(const HostView& view, const Tick& tick);

}  // namespace beset::internal
