#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
#include "agents/columns/states.h"
#include "agents/columns/tokens.h"
#include "agents/lifecycle.h"
#include "nav/nav_query.h"

namespace beset::internal {
struct StateView {
  const Agents& agents;
  const Bodies& bodies;
  const Traits& traits;
  const TargetChoice& choice;
  const RouteColumns& routes;
  const SteeringColumns& steering;
  const CrowdColumns& crowd;
  const Effects& effects;
  const HostControl& host;
  const Targets& targets;
  NavQuery nav;
  StateColumns& states;
  TokenColumns& tokens;
  StateMemory& memory;
  Lifecycle& lifecycle;
};

}  // namespace beset::internal
