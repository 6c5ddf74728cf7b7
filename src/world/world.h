// Everything that one world owns.
#pragma once

#include "decide/targeting.h"
#include "decide/tokens.h"
#include "route/routes.h"
#include "spawn/waves.h"
#include "steer/behaviour.h"
#include "steer/musters.h"
#include "steer/plans.h"
#include "steer/senses.h"
#include "world/bumps.h"
#include "world/touches.h"

namespace beset::internal {

// What the game lends a world for life.
struct Host {
  // A draft that is to replace another world's contents shares that one's.
  Host(const beset_world_def& def, const Host* lender)
      : own_allocator(def.allocator),
        own_customs(own_allocator),
        allocator(lender != nullptr ? lender->allocator : own_allocator),
        customs(lender != nullptr ? lender->customs : own_customs) {}

  Allocator own_allocator;
  Buffer<Custom> own_customs;
  const Allocator& allocator;
  const Buffer<Custom>& customs;
};

// All that a snapshot replaces.
struct Contents {
  Contents(const beset_world_def& def, const Allocator& memory)
      : settings(def),
        horde(memory, def.dimensions),
        targets(memory),
        scenery(memory, def.dimensions),
        grid(memory),
        routes(memory),
        flood(memory),
        waves(memory),
        targeting(memory),
        tokens(memory),
        senses(memory),
        musters(memory),
        departures(memory),
        cones(memory),
        sieges(memory),
        notes(memory, def.dimensions == 2 && def.plane == BESET_PLANE_XZ),
        touches(memory),
        bumps(memory),
        events(memory) {}

  beset_world_def settings;
  beset_simd simd = BESET_SIMD_SCALAR;
  uint64_t tick = 0;
  double tick_fraction = 0;  // frame time that has not yet made a whole tick
  uint64_t bounds_seen = 0;  // the revisions that routes and clearances describe
  uint64_t obstacles_seen = 0;
  bool was_shifted = false;

  Horde horde;
  Targets targets;
  Scenery scenery;
  NeighbourGrid grid;
  Routes routes;
  Flood flood;
  Waves waves;
  Targeting targeting;
  Tokens tokens;
  Needs needs;
  Senses senses;
  Musters musters;
  Departures departures;
  Cones cones;
  Sieges sieges;
  Notes notes;
  Touches touches;
  Bumps bumps;
  Buffer<beset_event> events;
};

}  // namespace beset::internal

struct beset_world : beset::internal::Host, beset::internal::Contents {
  beset_world(const beset_world_def& def, const Host* lender)
      : Host(def, lender), Contents(def, allocator) {}

  // A reader may be the first to need the indexes after a change. They alter no result.
  [[nodiscard]] bool refresh_scenery() const {
    return scenery_lock.while_held(
        [&] { return const_cast<beset::internal::Scenery&>(scenery).refresh(); });
  }

  beset::internal::Walls walls{scenery};
  mutable beset::internal::SpinLock scenery_lock;
};

namespace beset::internal {

using World = beset_world;

}  // namespace beset::internal
