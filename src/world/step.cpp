#include "world/step.h"

#include "decide/transitions.h"
#include "math/random.h"
#include "move/contacts.h"
#include "move/drive.h"
#include "move/solid_targets.h"
#include "move/wall_sweep.h"
#include "steer/behaviour.h"
#include "steer/steering.h"

namespace beset::internal {
namespace {

// Frame times that should add up to a tick miss it by rounding.
constexpr double tick_tolerance = 1e-4;

// The most events that an enemy's changes of state and reach make in one tick.
size_t changes_each(const World& world) {
  return (world.horde.changes_states ? 1U : 0U) + (world.needs.has_had_reach ? 2U : 0U);
}

// Everything that can fail comes first, so that a tick is never left half done.
bool begin_frame(World& world) {
  Horde& horde = world.horde;
  const Needs& needs = world.needs;
  if (horde.rules_changed) {
    prepare_engines(horde, 1 / world.settings.tick_rate);
  }
  if (!world.walls.refresh() || !world.targeting.refresh(horde, world.targets) ||
      (horde.rules_changed && !make_plans(horde, world.walls, world.needs))) {
    return false;
  }
  const bool departs = (needs.work & need::departures) != 0;
  // One more each, for the earlier ticks of a frame and for exits.
  const size_t events_each = changes_each(world) + (changes_each(world) > 0 || departs ? 1 : 0);
  if (!world.senses.reserve(world.targets) || !world.notes.reserve(horde) ||
      (needs.mustered != 0 && !world.musters.reserve(horde)) ||
      (departs && !world.departures.reserve(horde)) ||
      !world.touches.reserve(horde, world.targets, world.settings.ticks_per_frame,
                             events_each * world.settings.capacity, world.events)) {
    return false;
  }
  world.events.clear();
  return true;
}

void absorb_changes(World& world) {
  if (world.walls_seen != world.walls.revision()) {
    world.walls_seen = world.walls.revision();
    world.horde.forget_walls();
    world.routes.clear();
  }
  if (world.horde.disturbed) {
    if (world.walls.has_any()) {
      free_from_walls(world.horde, world.walls);
    }
    world.grid.sort(world.horde, world.simd);
  }
}

void decide(World& world, const Tick& tick) {
  Horde& horde = world.horde;
  world.targeting.choose(horde, world.targets, tick);
  const bool is_needed = changes_each(world) > 0 || horde.needs_review;
  // Without the memory for their events, changes come on a later tick instead.
  if (is_needed && world.events.reserve_more(changes_each(world) * horde.count())) {
    change_states(horde, world.targets, world.walls, tick, world.events);
  }
}

void find_pulls(World& world, const Tick& tick) {
  Horde& horde = world.horde;
  Targets& targets = world.targets;
  if (tick.routed) {
    world.routes.follow_targets(targets, tick, world.settings.route_budget);
    world.routes.find_detours(horde, targets, world.walls, tick);
  }
  if ((world.needs.work & need::pack) != 0) {
    world.senses.sum_packs(horde, targets);
  }
  world.senses.sum_crowds(horde, targets, world.walls, tick);
  const Stage stage{horde,
                    targets,
                    world.walls,
                    world.grid,
                    tick,
                    world.routes,
                    world.departures,
                    world.notes.on ? &world.notes : nullptr,
                    (world.needs.work & need::centre) != 0 ? Senses::centre_of(horde) : Vec{},
                    world.needs.longest_reach};
  world.musters.hold(stage, world.needs.mustered);
  steer(stage);
}

void move(World& world, const Tick& tick) {
  Horde& horde = world.horde;
  drive(horde, tick);
  move_with_contacts(horde, world.grid, tick);
  push_out_of_targets(horde, world.grid, world.targets, tick);
  if (tick.walled) {
    slide_along_walls(horde, world.walls, tick);
  }
  if (world.departures.carry_out(horde, world.targets, tick, world.events) && tick.walled) {
    free_from_walls(horde, world.walls);
  }
}

void run_tick(World& world) {
  const float rate = world.settings.tick_rate;
  const uint64_t seed = world.settings.seed;
  const Tick tick{.number = ++world.tick,
                  .seed = seed,
                  .luck = Random(seed, 0, 0, Purpose::luck).word(),
                  .rate = rate,
                  .seconds = 1 / rate,
                  .simd = world.simd,
                  .routed = world.horde.dimensions == 2 && world.walls.has_obstacles(),
                  .walled = world.walls.has_any()};
  absorb_changes(world);
  decide(world, tick);
  find_pulls(world, tick);
  move(world, tick);
  world.grid.sort(world.horde, tick.simd);
  world.touches.report(world.horde, world.grid, world.targets, tick.number, world.events);
}

}  // namespace

bool step(World& world) {
  if (!begin_frame(world)) {
    return false;
  }
  world.targets.begin_tick(1, 1 / world.settings.tick_rate);
  run_tick(world);
  world.targets.end_frame();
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
  double next_tick = 1 - world.tick_fraction;
  for (; frame_ticks > 0 && next_tick <= frame_ticks + tick_tolerance; next_tick += 1) {
    const bool at_the_end = next_tick > frame_ticks - tick_tolerance;
    world.targets.begin_tick(at_the_end ? 1 : static_cast<float>(next_tick / frame_ticks),
                             tick_seconds);
    run_tick(world);
  }
  world.tick_fraction = 1 - (next_tick - frame_ticks);
  if (frame_ticks > 0) {
    world.targets.end_frame();
  }
  return true;
}

}  // namespace beset::internal
