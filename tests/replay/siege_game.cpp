#include "siege_game.h"

#include <array>
#include <vector>

namespace beset::test {
namespace {

constexpr const char* siege_text = R"(format = 1
world = { capacity = 512, bounds = { min = [-90, -60], max = [90, 60] } }
wall = [{ line = [[20, -60], [20, -3]] }, { line = [[20, 3], [20, 60]] },
        { circle = { center = [-30, 20], radius = 4 } }]
path = [{ name = "rounds", points = [[0, 40], [40, 40], [40, 50]] }]

[enemy.piler]
hunts = "bait"
speed = 6
[enemy.sentry]
steer = [{ do = "hold", home = true }]
[enemy.grunt]
size_scale = [0.8, 1.2]
steer = ["seek", "flank", { do = "spread", cap = 4 }]
[enemy.wolf]
radius = 0.4
speed = 5
state.stalk = { steer = ["surround"], next = { nearer = 4, to = "run" } }
state.run = { steer = ["flee"], next = { after = 1, to = "stalk" } }
[enemy.hawk]
turn_rate = 200
steer = ["intercept"]
[enemy.moth]
radius = 0.3
overlap = 0.3
steer = ["wander", "align", "avoid_walls"]
[enemy.boar]
speed = 9
steer = [{ do = "cross", edge = "wrap" }]
[enemy.guard]
steer = [{ do = "patrol", return = true }, "seek"]
[enemy.walker]
steer = [{ do = "waypoints", path = "rounds", pause = 0.2 }]
[enemy.closer]
steer = ["encircle"])";

constexpr Target runner{0, 1};
constexpr Target bait{1, 1};

void spawn_block(World& world, Kind kind, Vec3 corner, uint32_t count, float spacing) {
  std::vector<Vec3> places;
  for (uint32_t index = 0; index < count; ++index) {
    const uint32_t line = index / 10;
    places.push_back({corner.x + spacing * static_cast<float>(index % 10),
                      corner.y + spacing * static_cast<float>(line), 0});
  }
  insist(world.spawn(kind, places));
}

void open_or_shut_gate(World& world) {
  constexpr uint32_t fixed_walls = 3;
  std::array<Wall, fixed_walls + 1> walls{};
  uint32_t count = 0;
  insist(world.list_walls(walls, &count));
  if (count > fixed_walls) {
    insist(world.remove_wall(walls.back()));
    return;
  }
  const std::array<Vec3, 2> ends{{{20, -3, 0}, {20, 3, 0}}};
  WallDef gate;
  gate.shape = BESET_SHAPE_LINE;
  gate.points = ends.data();
  gate.point_count = ends.size();
  insist(world.add_wall(gate));
}

}  // namespace

World start_siege_game(WorldDef def) {
  World world;
  insist(world.load(siege_text, "siege", def));
  for (const bool is_bait : {false, true}) {
    TargetDef target;
    target.kind = is_bait ? "bait" : "player";
    target.position = {is_bait ? -70.0F : 50, is_bait ? -40.0F : 0, 0};
    Target handle{};
    insist(world.add_target(target, &handle));
  }
  spawn_block(world, 0, {-76, -38, 0}, 40, 1.2F);
  spawn_block(world, 1, {-10, -40, 0}, 140, 2.5F);
  for (Kind kind = 2; kind < world.kind_count(); ++kind) {
    spawn_block(world, kind,
                {-80 + 11 * static_cast<float>(kind), 6 * static_cast<float>(kind % 3), 0}, 20,
                1.3F);
  }
  return world;
}

void stir_siege(World& world) {
  const uint64_t tick = world.tick();
  const auto lap = static_cast<float>(tick % 480) - 240;
  insist(world.move_target(runner, {50, 20 - (lap < 0 ? -lap : lap) / 12, 0}));
  if (tick > 420) {
    insist(world.move_target(bait, {-70 + static_cast<float>(tick - 420) / 20, -40, 0}));
  }
  if (tick % 150 == 100) {
    open_or_shut_gate(world);
  }
}

}  // namespace beset::test
