// Everything that one world owns.
#pragma once

#include "decide/targeting.h"
#include "route/routes.h"
#include "steer/musters.h"
#include "steer/plans.h"
#include "steer/senses.h"
#include "world/bumps.h"
#include "world/touches.h"

struct beset_world {
  explicit beset_world(const beset_world_def& def)
      : allocator(def.allocator),
        settings(def),
        horde(allocator, def.dimensions),
        targets(allocator),
        scenery(allocator, def.dimensions),
        grid(allocator),
        routes(allocator),
        targeting(allocator),
        senses(allocator),
        musters(allocator),
        departures(allocator),
        cones(allocator),
        sieges(allocator),
        notes(allocator, def.dimensions == 2 && def.plane == BESET_PLANE_XZ),
        touches(allocator),
        bumps(allocator),
        events(allocator) {}

  beset::internal::Allocator allocator;
  beset_world_def settings;
  beset_simd simd = BESET_SIMD_SCALAR;
  uint64_t tick = 0;
  double tick_fraction = 0;  // frame time that has not yet made a whole tick
  uint64_t bounds_seen = 0;  // the revisions that routes and clearances describe
  uint64_t obstacles_seen = 0;
  bool was_shifted = false;

  beset::internal::Horde horde;
  beset::internal::Targets targets;
  beset::internal::Scenery scenery;
  const beset::internal::Walls walls{scenery};
  beset::internal::NeighbourGrid grid;
  beset::internal::Routes routes;
  beset::internal::Targeting targeting;
  beset::internal::Needs needs;
  beset::internal::Senses senses;
  beset::internal::Musters musters;
  beset::internal::Departures departures;
  beset::internal::Cones cones;
  beset::internal::Sieges sieges;
  beset::internal::Notes notes;
  beset::internal::Touches touches;
  beset::internal::Bumps bumps;
  beset::internal::Buffer<beset_event> events;
};

namespace beset::internal {

using World = beset_world;

}  // namespace beset::internal
