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
  // With the walls as that kind meets them.
  [[nodiscard]] Stage for_kind(const Kind& kind) const {
    return {horde,      targets,      walls.flying_over(kind.flies_over),
            grid,       tick,         routes,
            departures, cones,        sieges,
            notes,      horde_centre, longest_reach};
  }

  Horde& horde;
  const Targets& targets;
  Walls walls;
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
