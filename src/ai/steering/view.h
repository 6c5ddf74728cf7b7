// All that steering may look at or write to.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
#include "agents/columns/state_memory.h"
#include "agents/columns/traits.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "nav/nav_query.h"

namespace beset::internal {
class Cones;
class DebugData;
class Departures;
class Encirclements;
class Packs;

struct SteeringView {
  // With the level as that kind meets it.
  [[nodiscard]] SteeringView for_kind(const Kind& kind) const {
    SteeringView view = *this;
    view.nav = nav.for_kind(kind);
    return view;
  }

  const Tick& tick;
  const Agents& agents;
  const Bodies& bodies;
  const Traits& traits;
  const TargetChoice& choice;
  const RouteColumns& routes;
  const Clearance& clearance;
  const CrowdColumns& crowd;
  const Effects& effects;
  const Targets& targets;
  const NeighbourGrid& grid;
  const Packs& packs;
  const Encirclements& encirclements;
  const Scenery& scenery;  // for rays alone
  NavQuery nav;

  SteeringColumns& steering;
  StateMemory& memory;
  HostControl& host;
  Cones& cones;
  // Only a state that steers alone may use these.
  Navigator& navigator;
  Departures& departures;
  DebugData* debug;  // null unless debugging is on
};

}  // namespace beset::internal
