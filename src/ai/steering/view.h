// All that steering may look at or write to.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
#include "agents/columns/senses.h"
#include "agents/columns/state_memory.h"
#include "agents/columns/stations.h"
#include "agents/columns/traits.h"
#include "agents/paths.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "nav/nav_query.h"

namespace beset::internal {
class Cones;
class DebugData;
class Departures;
class Encirclements;
class Packs;
BESET_VIEW_PART(Cones, cones);
BESET_VIEW_PART(Departures, departures);
BESET_VIEW_PART(Encirclements, encirclements);
BESET_VIEW_PART(Packs, packs);

// The scenery is for rays alone. Only an enemy that has been put off may use the navigator and the
// departures.
struct SteeringView
    : View<const Agents, const Bodies, const Traits, const TargetChoice, const RouteColumns,
           const Clearance, const CrowdColumns, const Effects, const HazardColumns, const Targets,
           const NeighbourGrid, const Packs, const Encirclements, const Scenery, const SenseColumns,
           const Paths, NavQuery, SteeringColumns, StateMemory, Stations, HostControl, Courses,
           Cones, Navigator, Departures, Traversals> {
  SteeringView(auto& world, const Tick& now)
      : View(world, now), debug(world.debug.on ? &world.debug : nullptr) {}

  DebugData* debug;           // null unless debugging is on
  bool is_rehearsal = false;  // for that: of those that coast
};

}  // namespace beset::internal
