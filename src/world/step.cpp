#include "world/step.h"

#include "decide/targeting.h"
#include "move/contacts.h"
#include "move/drive.h"
#include "move/solid_targets.h"
#include "move/wall_sweep.h"
#include "steer/steering.h"

namespace beset::internal {
namespace {

// Frame times that should add up to a tick miss it by rounding.
constexpr double tick_tolerance = 1e-4;

// Everything that can fail comes first, so that a tick is never left half done.
bool begin_frame(World& world) {
  if (!world.walls.refresh() || !world.senses.refresh(world.horde, world.targets) ||
      !world.touches.reserve(world.horde, world.targets, world.settings.ticks_per_frame,
                             world.events)) {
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

void run_tick(World& world) {
  const float rate = world.settings.tick_rate;
  Horde& horde = world.horde;
  Targets& targets = world.targets;
  const Walls& walls = world.walls;
  const bool routed = horde.dimensions == 2 && walls.has_obstacles();
  const Tick tick{++world.tick, world.settings.seed, rate, 1 / rate, world.simd,
                  routed,       walls.has_any()};

  absorb_changes(world);
  choose_targets(horde, targets, tick);
  if (tick.routed) {
    world.routes.follow_targets(targets, tick, world.settings.route_budget);
    world.routes.find_detours(horde, targets, walls, tick);
  }
  world.senses.sum_packs(horde, targets);
  world.senses.sum_crowds(horde, targets, walls, tick);
  if (tick.walled) {
    world.senses.feel_walls(horde, walls);
  }
  steer(horde, targets, tick);
  drive(horde, tick);
  move_with_contacts(horde, world.grid, tick);
  push_out_of_targets(horde, world.grid, targets, tick);
  if (tick.walled) {
    slide_along_walls(horde, walls, tick);
  }
  world.grid.sort(horde, tick.simd);
  world.touches.report(horde, world.grid, targets, tick.number, world.events);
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
