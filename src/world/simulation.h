// Everything that one world owns. Only the step and the API see all of it.
#pragma once

#include "agents/columns/states.h"
#include "agents/orientation.h"
#include "ai/attacks/attacks.h"
#include "ai/plans.h"
#include "ai/senses/noises.h"
#include "ai/states/tokens.h"
#include "ai/steering/avoidance/cones.h"
#include "ai/steering/debug_data.h"
#include "ai/steering/departures.h"
#include "ai/steering/groups/cut_off.h"
#include "ai/steering/groups/encirclement.h"
#include "ai/steering/groups/packs.h"
#include "ai/steering/groups/slot_assignment.h"
#include "ai/targeting/candidates.h"
#include "ai/targeting/targeting.h"
#include "ai/targeting/tracks.h"
#include "crowd/contacts.h"
#include "crowd/piles.h"
#include "crowd/right_of_way.h"
#include "crowd/sleep.h"
#include "director/director.h"
#include "director/holding_back.h"
#include "motion/hazards.h"
#include "motion/least_speed.h"
#include "motion/motors.h"
#include "motion/substeps.h"
#include "spawn/waves.h"
#include "world/blasts.h"
#include "world/bumps.h"
#include "world/touches.h"

namespace beset::internal {
// Its parts point at each other, so it stays where it is made.
struct Simulation {
  // The last two outlive it.
  Simulation(const beset_world_def& def, const Allocator& memory_source,
             std::span<const Custom> games)
      : allocator(memory_source), customs(games), settings(def) {}

  // Makes room for a change of settings, which apply_settings then makes.
  [[nodiscard]] bool reserve(const beset_world_def& def);
  void apply_settings(const beset_world_def& def);

  // Enables the columns that an enemy of that kind, or in that state, needs from its spawn on.
  [[nodiscard]] bool enable_for(const KindSettings& kind);
  [[nodiscard]] bool enable_for(const State& state);
  // And those that one needs before its first tick, to be told of a target.
  [[nodiscard]] bool enable_senses();
  // And those that any enemy needs on a surface.
  [[nodiscard]] bool enable_for_surface();

  [[nodiscard]] beset_flags flags_of(uint32_t row) const;

  // The coming tick will then start the routes afresh.
  [[nodiscard]] bool has_outdated_routes() const {
    return was_shifted || bounds_seen != scenery.bounds_revision;
  }
  // The navigator hears of changes at the start of a tick. This is for what cannot wait for that.
  void preview_changes();

  // A reader may be the first to need the indexes after a change. They alter no result.
  [[nodiscard]] bool refresh_scenery() const {
    return scenery_lock.while_held([&] { return const_cast<Scenery&>(scenery).refresh(); });
  }

  const Allocator& allocator;
  std::span<const Custom> customs;
  beset_world_def settings;
  beset_simd simd = BESET_SIMD_SCALAR;
  uint64_t tick = 0;
  double tick_fraction = 0;  // frame time that has not yet made a whole tick

  // ---- The enemies. Each group of columns is listed here, and nowhere else. ----
  ColumnRegistry columns{allocator, settings.dimensions};
  Agents agents{columns, allocator};
  Bodies bodies{columns};
  Banks banks{columns};
  Traits traits{columns};
  Effects effects{columns};
  HostControl host{columns};
  TargetChoice choice{columns};
  SenseColumns senses{columns};
  StateColumns states{columns};
  AttackColumns attack_clocks{columns};
  TokenColumns claims{columns};
  StateMemory memory{columns};
  RouteColumns routes{columns};
  Courses courses{columns};
  Evasions evasions{columns};
  Traversals traversals{columns};
  SteeringColumns steering{columns};
  Stations stations{columns};
  CrowdColumns crowd{columns};
  Disputes disputes{columns};
  Clearance clearance{columns};
  HazardColumns hazards{columns};
  HoldColumns holds{columns};
  Lifecycle lifecycle{columns, agents, bodies, traits, choice, steering, memory};

  // ---- What they move among ----
  Targets targets{allocator};
  Scenery scenery{allocator, settings.dimensions};
  Paths paths{allocator};
  Walls walls{scenery};  // as a player meets them
  mutable SpinLock scenery_lock;
  uint64_t bounds_seen = 0;  // the revisions that routes and clearances describe
  uint64_t obstacles_seen = 0;
  bool was_shifted = false;
  NeighbourGrid grid{allocator};
  Owned<Navigator> navigator = make_navigator(allocator, scenery, false);

  // ---- The stages that keep anything of their own ----
  Needs needs;
  Director director{allocator};
  HoldingBack holding_back{allocator};
  Waves waves{allocator};
  Targeting targeting{allocator};
  Candidates candidates{allocator};
  Tracks tracks{allocator};
  Noises noises{allocator};
  Tokens tokens{allocator};
  Attacks attacks{allocator};
  Packs packs{columns, allocator};
  Piles piles{allocator};
  Encirclements encirclements{allocator};
  CutOffs cut_offs{allocator};
  SlotAssignments assignments{allocator};
  Cones cones{allocator};
  Departures departures{allocator};
  DebugData debug{allocator, settings.dimensions == 2 && settings.plane == BESET_PLANE_XZ};
  HazardEscapes escapes{allocator};
  Motors motors{allocator};
  Substeps substeps{columns};
  Sleep sleep{allocator};
  Contacts contacts{columns, allocator};
  Touches touches{allocator};
  Bumps bumps{allocator};
  Blasts blasts{allocator};
  Buffer<beset_event> events{allocator};
};

// Null when there is no memory.
Owned<Simulation> make_simulation(const beset_world_def& def, const Allocator& allocator,
                                  std::span<const Custom> customs);

}  // namespace beset::internal
