// All that steering may look at or write to.
#pragma once

#include "route/routes.h"
#include "space/neighbour_grid.h"
#include "steer/cones.h"
#include "steer/departures.h"
#include "steer/notes.h"
#include "steer/sieges.h"

namespace beset::internal {

struct Stage {
  Horde& horde;
  const Targets& targets;
  const Walls& walls;
  const NeighbourGrid& grid;
  const Tick& tick;
  Routes& routes;
  Departures& departures;
  Cones& cones;
  const Sieges& sieges;
  Notes* notes;  // null unless debugging is on
  Vec horde_centre;
  float longest_reach;
};

}  // namespace beset::internal
