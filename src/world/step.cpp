#include "world/step.h"

#include "decide/transitions.h"
#include "horde/batches.h"
#include "horde/orientation.h"
#include "math/random.h"
#include "move/contacts.h"
#include "move/drive.h"
#include "move/knocks.h"
#include "move/reins.h"
#include "move/solid_sweep.h"
#include "move/solid_targets.h"
#include "move/wall_sweep.h"
#include "route/detours.h"
#include "spawn/leash.h"
#include "steer/customs.h"
#include "steer/effects.h"
#include "steer/steering.h"
#include "world/rollback.h"

namespace beset::internal {
namespace {

// Frame times that should add up to a tick miss it by rounding.
constexpr double tick_tolerance = 1e-4;

// The most events that an enemy's changes of state and reach make in one tick.
size_t changes_each(const Horde& horde, const Needs& needs) {
  return (horde.changes_states || needs.has_transitions ? 1U : 0U) +
         (needs.has_had_reach ? 2U : 0U);
}

bool reserve_events(World& world, const Needs& needs) {
  const size_t changes = changes_each(world.horde, needs);
  // One more each, for the earlier ticks of a frame and for exits.
  const size_t each = changes + (changes > 0 || (needs.work & need::departures) != 0 ? 1 : 0);
  const size_t others = (world.walls.solids.empty() ? 0 : Bumps::usual) +
                        (world.waves.list.empty() ? 0 : 4 * Waves::most_a_tick) +
                        (needs.has_leashes ? 2 * most_leashed_a_tick : 0);
  return world.touches.reserve(world.horde, world.targets, world.settings.ticks_per_frame,
                               each * world.settings.capacity + others, world.events);
}

bool reserve_frame(World& world, const Needs& needs) {
  Horde& horde = world.horde;
  const uint32_t parts = Workers(world.settings.threads).parts_for(world.settings.capacity);
  return world.scenery.refresh() && (!world.scenery.needs_routes() || horde.keep_routes()) &&
         world.targeting.refresh(horde, world.targets) &&
         (!horde.needs_plans() ||
          (world.cones.shape(horde) && make_room_for_plans(horde, needs))) &&
         (world.walls.solids.empty() || (horde.keep_leeway() && world.bumps.reserve())) &&
         world.cones.reserve(horde) &&
         horde.scratch.role_table.resize(size_t{parts} * role_of(horde.kinds.count(), 0)) &&
         world.waves.reserve(horde) &&
         (!needs.deals_tokens || world.tokens.reserve(horde, world.targets)) &&
         world.senses.reserve(world.targets) && world.notes.reserve(horde) &&
         (needs.mustered == 0 || world.musters.reserve(horde)) &&
         ((needs.work & need::siege) == 0 || world.sieges.reserve(world.targets)) &&
         ((needs.work & need::departures) == 0 || world.departures.reserve(horde)) &&
         reserve_events(world, needs) && horde.keep_memory(needs.memory_words);
}

// Everything that can fail comes first, so that a failed step leaves the world as it was.
bool begin_frame(World& world) {
  Horde& horde = world.horde;
  Rollback rollback(world);
  if (!reserve_frame(world, horde.needs_plans() ? foresee_needs(horde, world.walls, world.needs)
                                                : world.needs)) {
    return false;
  }
  rollback.keep();
  if (horde.needs_plans()) {
    prepare_engines(horde, 1 / world.settings.tick_rate);
    make_plans(horde, world.walls, world.needs);
  }
  world.events.clear();
  if (!horde.reins.empty()) {
    for_each_with(horde, status::new_goal,
                  [&](uint32_t row) { horde.columns.status[row] &= ~status::new_goal; });
  }
  return true;
}

// Returns whether any wall has changed.
bool absorb_changes(World& world, const Tick& tick) {
  Horde& horde = world.horde;
  Scenery& scenery = world.scenery;
  const Changes walls = scenery.walls.take_changes();
  const Changes grounds = scenery.grounds.take_changes();
  const bool has_new_bounds =
      std::exchange(world.bounds_seen, scenery.bounds_revision()) != scenery.bounds_revision();
  const bool has_new_obstacles =
      std::exchange(world.obstacles_seen, scenery.obstacles.revision) != scenery.obstacles.revision;
  if (has_new_bounds || has_new_obstacles || (horde.dimensions == 3 && !walls.boxes().empty())) {
    std::ranges::fill(horde.columns.leeway, unchecked_clearance);
  }
  world.cones.forget_old_sightings(scenery.solids);
  if (std::exchange(world.was_shifted, false) || has_new_bounds) {
    horde.forget_walls();
    world.routes.clear();
  }
  for (const Changes* changes : {&walls, &grounds}) {
    for (const Box& change : changes->boxes()) {
      horde.forget_walls(change, world.routes.note_change(change));
    }
  }
  if (!tick.routed) {
    std::ranges::fill(horde.columns.route_notes, 0);
  }
  if (!tick.routed && tick.detoured) {
    horde.columns.detour.for_each([](Buffer<float>& axis) { std::ranges::fill(axis, 0.0F); });
  }
  return !walls.boxes().empty();
}

void bring_in_enemies(World& world, const Tick& tick, bool has_new_walls) {
  Horde& horde = world.horde;
  const Surroundings round{horde,        world.targets, world.scenery, world.grid,
                           world.routes, world.flood,   tick};
  world.waves.send(round, world.settings.capacity, world.events);
  if (world.needs.has_leashes) {
    pull_leashes(round, world.events);
  }
  const bool may_be_covered = tick.walled && (horde.disturbed || has_new_walls);
  if ((may_be_covered && free_from_walls(horde, world.walls)) || horde.disturbed) {
    world.grid.sort(horde, tick.workers, tick.simd);
  }
}

void decide(World& world, const Tick& tick) {
  Horde& horde = world.horde;
  world.targeting.choose(horde, world.targets, tick);
  if (world.needs.deals_tokens) {
    world.tokens.deal(horde, world.targets, tick);
  }
  const size_t changes = changes_each(horde, world.needs);
  // Without the memory for their events, changes come on a later tick instead.
  if ((changes > 0 || horde.needs_review) && world.events.reserve_more(changes * horde.count())) {
    change_states(horde, world.targets, world.walls, tick, world.events);
  }
}

void find_pulls(World& world, const Tick& tick) {
  Horde& horde = world.horde;
  Targets& targets = world.targets;
  if (tick.routed) {
    world.routes.feel_crowds(horde, tick);
    world.routes.follow_targets(targets, tick, world.settings.route_budget);
    find_detours(horde, targets, world.scenery, world.routes, tick);
  }
  if (!horde.reins.empty()) {
    take_directions(horde, targets);
  }
  if ((world.needs.work & need::pack) != 0) {
    world.senses.sum_packs(horde, targets);
  }
  world.senses.sum_crowds(horde, targets, world.walls, tick);
  if ((world.needs.work & need::siege) != 0) {
    world.sieges.plan(horde, targets, world.walls, tick);
  }
  const Stage stage{horde,
                    targets,
                    world.walls,
                    world.grid,
                    tick,
                    world.routes,
                    world.departures,
                    world.cones,
                    world.sieges,
                    world.notes.on ? &world.notes : nullptr,
                    (world.needs.work & need::centre) != 0 ? Senses::centre_of(horde) : Vec{},
                    world.needs.longest_reach};
  world.musters.hold(stage, world.needs.mustered);
  if ((world.needs.work & need::the_game) != 0) {
    ask_the_game(stage, horde.dimensions == 2 && world.settings.plane == BESET_PLANE_XZ);
  }
  steer(stage, world.needs.work);
  apply_effects(horde, targets, world.walls);
}

// `share` is how far through the frame the tick falls.
void move(World& world, const Tick& tick, float share) {
  Horde& horde = world.horde;
  if (world.scenery.grounds.has_faces()) {
    slow_on_ground(horde, world.walls);
  }
  drive(horde, tick);
  if (!horde.banks.empty()) {
    lean_into_turns(horde, tick);
  }
  if (!horde.reins.empty()) {
    give_free_rein(horde);
  }
  move_with_contacts(horde, world.grid, tick);
  push_out_of_targets(horde, world.grid, world.targets, tick);
  if (!horde.reins.empty()) {
    hold_in_place(horde, world.targets, tick);
  }
  if (tick.walled) {
    slide_along_walls(horde, world.walls, tick);
  }
  carry_knocks(horde, world.grid, world.walls, tick);
  if (world.departures.carry_out(horde, world.targets, tick, world.events) && tick.walled) {
    free_from_walls(horde, world.walls);
  }
  if (Solids& solids = world.scenery.solids; !solids.empty()) {
    solids.follow(world.scenery.obstacles, horde.dimensions, share);
    keep_out_of_solids(horde, world.walls, tick);
  }
}

void run_tick(World& world, float share, float seconds) {
  ++world.tick;
  const Tick tick = tick_of(world);
  world.targets.begin_tick(share, seconds);
  bring_in_enemies(world, tick, absorb_changes(world, tick));
  decide(world, tick);
  find_pulls(world, tick);
  move(world, tick, share);
  world.grid.sort(world.horde, tick.workers, tick.simd);
  world.touches.report(world.horde, world.grid, world.targets, tick.number, world.events);
  if (world.scenery.obstacles.slots.count() > 0) {
    world.bumps.report(world.horde, world.walls, tick.number, world.events);
  }
}

void end_frame(World& world) {
  world.targets.end_frame();
  world.scenery.obstacles.end_frame();
}

}  // namespace

Tick tick_of(const World& world) {
  const beset_world_def& settings = world.settings;
  return {.number = world.tick,
          .seed = settings.seed,
          .luck = Random(settings.seed, 0, 0, Purpose::luck).word(),
          .rate = settings.tick_rate,
          .seconds = 1 / settings.tick_rate,
          .simd = world.simd,
          .workers = Workers(settings.threads),
          .routed = world.scenery.needs_routes(),
          .detoured = world.scenery.needs_routes() || !world.horde.reins.empty(),
          .walled = world.walls.has_any()};
}

bool step(World& world) {
  if (!begin_frame(world)) {
    return false;
  }
  run_tick(world, 1, 1 / world.settings.tick_rate);
  end_frame(world);
  world.cones.close_list();
  return true;
}

// A tick falls at some instant within the frame, and sees each target where it was at that instant.
// That is what keeps a target's estimated velocity steady at any frame rate.
bool advance(World& world, double seconds) {
  if (!begin_frame(world)) {
    return false;
  }
  const double rate = world.settings.tick_rate;
  const double frame_ticks = std::min<double>(seconds * rate, world.settings.ticks_per_frame);
  // In a stall, each tick stands for more of the game's time than its own.
  const auto tick_seconds = static_cast<float>(frame_ticks > 0 ? seconds / frame_ticks : 0);
  const uint64_t first_tick = world.tick;
  double next_tick = 1 - world.tick_fraction;
  for (; frame_ticks > 0 && next_tick <= frame_ticks + tick_tolerance; next_tick += 1) {
    const bool at_the_end = next_tick > frame_ticks - tick_tolerance;
    run_tick(world, at_the_end ? 1 : static_cast<float>(next_tick / frame_ticks), tick_seconds);
  }
  world.tick_fraction = 1 - (next_tick - frame_ticks);
  if (frame_ticks > 0) {
    end_frame(world);
  }
  if (world.tick != first_tick) {
    world.cones.close_list();
  }
  return true;
}

}  // namespace beset::internal
