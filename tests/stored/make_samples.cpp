// Writes sample snapshots and a surface file, each with its listing, into the current folder. Run
// it once for a release that has a new format, and keep what it writes in tests/samples.
#include <array>
#include <cstdio>
#include <fstream>
#include <functional>
#include <numeric>
#include <sstream>

#include "../replay/fight_game.h"
#include "listing.h"

namespace beset::test {
namespace {

// Between them, these and the busy game give every key a value that is not its default.
const char* const flat_sample = R"(format = 1
world = { tick_rate = 50, seed = 9007199254740993, capacity = 64, ticks_per_frame = 4, route_budget = 4096, nose = [0, 1, 0] }
wall = [{ box = { min = [-1, 2], max = [1, 5] } }, { circle = { center = [5, 0], radius = 1 } },
  { line = [[8, -5], [10, -5], [10, -2]], layers = [2, 16] }]
ground = [{ box = { min = [-8, -8], max = [-4, -4] }, cost = 3 }, { polygon = [[-9, 0], [-7, 0], [-8, 2]], speed = 0.5, layers = [3] },
  { tiles = { min = [2, -9], rows = ["##.", ".##"] }, speed = 0.8 }]
wave = { enemy = "imp", count = 2, start = 0.5, every = 2.5, end = 200, target = "child", side = "behind", distance = [6, 9], cap = 40 }
[enemy."bête"]
acceleration = inf
turn_rate = 720
drag = 9
knock_drag = 6
margin = 0.2
speed = [2, 6]
hunts = [{ kind = "child", within = 10, forget = 15 }, "player"]
steer = ["seek", { do = "flank", weight = 0.5, fade = 2, wall_fade = 1 }, { do = "encircle", pressure = [0.2, 0.8] }]
[enemy.imp]
acceleration = 20
start = "guard"
[enemy.imp.state.close]
steer = [{ do = "offset", ahead = 1, beside = 2, x = 3, y = 4, strike = 1 }, { do = "angle", angle = [-30, 30] },
  { do = "random_angle", angle = 20, interval = 0 }, { do = "surround", ranges = [20, 8], melee = 2, go_round = false },
  { do = "ring", radius = 5, wait = 2, follow = false, timeout = 9 }, { do = "stand_off", distance = 6, posts = 4 },
  { do = "intercept", horizon = 2 }, { do = "flee", within = 3 }]
next = [{ when = "formed", after = 9, to = "guard" }, { when = "no_target", to = "mill" }, { when = "out_of_sight", after = 9, to = "mill" },
  { when = "arrived", after = 9, to = "mill" }, { when = "out_of_reach", farther = [90, 99], to = "mill" }]
[enemy.imp.state.guard]
steer = [{ do = "patrol", columns = 4, rows = 1, min = [-12, -10], max = [12, 10], zone = 1, return = true },
  { do = "cross", angle = 90, edge = "wrap" }, { do = "hold", slack = 2, face = false, home = true }]
next = [{ when = "has_target", after = [8, 9], nearer = [8, 9], farther = 3, target = "player", to = "close" },
  { when = "out_of_zone", after = 9, to = "mill" }, { when = "has_route", after = 9, to = "mill" }]
[enemy.imp.state.mill]
steer = [{ do = "wander", turn = 90, interval = 2, range = 8 }, { do = "align", radius = 3 }, { do = "cohere", radius = 4 },
  { do = "separate", radius = 2 }, { do = "repel", from = "horde", at = [1, 2], radius = 9 },
  { do = "spread", radius = 2, threshold = 1, duration = 0.5, cooldown = 3, cap = 4 }, { do = "avoid_walls", sight = 2 }]
)";

const char* const deep_sample = R"(format = 1
world = { dimensions = 3, capacity = 64, nose = [0, 0, -1], up = [0, 1, 0] }
wall = { sphere = { center = [0, 9, 0], radius = 2 } }
[enemy.ship]
drag = 3
bank = 25
righting = 40
steer = ["seek", { do = "ray_cone", side_rays = 1, spacing = 15, length = 6, margin = 0.1, lead = false, recovery = 0.2, patience = 5 }]
[enemy.drone]
state.a = { steer = { do = "offset", z = 3 } }
state.b = { steer = { do = "repel", at = [1, 2, 3] } }
state.c = { steer = [] }
)";

// Nothing in it moves, so what it owes falls on ticks that follow from these numbers alone.
const char* const pending_sample = R"(format = 1
world.capacity = 400
wave = { enemy = "guest", count = 300, start = 0.49, distance = [20, 60] }
enemy.guest.steer = []
[enemy.sleeper]
steer = []
state.a.next = [{ signal = "now", to = "b" }, { signal = "soon", after = 1, to = "c" }, { after = 2, to = "d" }]
state.b = {}
state.c = {}
state.d = {}
)";

const char* const keep_sample = R"(format = 1
world.capacity = 16
level.file = "keep.surface"
wall = { circle = { center = [8, 3, -14], radius = 1 } }
ground = { box = { min = [-4, 0, 2], max = [4, 0, 6] }, speed = 0.5 }
link = { sort = "jump", from = [10, 3, -9], to = [10, 0, -5], cost = 4 }
enemy.ape = { links = ["drop", "jump", "climb"], height = 1.5, falls = true, tilt = 0.5 }
enemy.ox.steer = "encircle"
)";

World loaded(const char* text) {
  World world;
  insist(world.load(text, "sample"));
  return world;
}

Target add_target(World& world, const char* kind, Vec3 position) {
  TargetDef def;
  def.kind = kind;
  def.position = position;
  Target target{};
  insist(world.add_target(def, &target));
  return target;
}

std::vector<Enemy> spawn_row(World& world, Kind kind, size_t count, float y) {
  std::vector<Enemy> enemies(count);
  for (size_t index = 0; index < count; ++index) {
    const Vec3 place{2 * static_cast<float>(index) - 11, y, 1};
    insist(world.spawn(kind, {&place, 1}, &enemies[index]));
  }
  return enemies;
}

Obstacle add_scenery(World& world, uint32_t dimensions) {
  ObstacleDef def;
  def.position = {-3, -3, 0};
  def.scale = 1.5F;
  Obstacle obstacle{};
  insist(world.add_obstacle(def, &obstacle));
  insist(world.remove_obstacle(obstacle));
  insist(world.add_obstacle(def, &obstacle));
  if (dimensions == 3) {
    const std::array<Vec3, 4> corners{{{4, 0, -2}, {-4, 0, -2}, {0, 4, 3}, {0, -4, 3}}};
    const std::array<uint32_t, 12> indices{0, 1, 2, 1, 0, 3, 0, 2, 3, 1, 3, 2};
    insist(world.add_mesh({sizeof(beset_mesh_def), corners.data(), 0, 4, indices.data(), 4, 1},
                          &def.mesh));
    def.shape = BESET_SHAPE_MESH;
    def.position = {20, 0, 0};
    insist(world.add_obstacle(def));
  }
  return obstacle;
}

// It is saved part-way through a tick, with the game's calls for the next frame already made.
World every_order(const char* text, uint32_t dimensions) {
  World world = loaded(text);
  const Obstacle obstacle = add_scenery(world, dimensions);
  insist(world.remove_target(add_target(world, "gone", {})));
  const Target player = add_target(world, "player", {9, 5, 2});
  const Target child = add_target(world, "child", {-4, 9, -2});
  const Target lamp = add_target(world, "lamp", {0, -4, 0});
  TargetDef ghost;
  insist(world.get_target(lamp, ghost));
  ghost.radius = 0.25F;
  ghost.solid = ghost.active = 0;
  insist(world.set_target(lamp, ghost));
  const Vec3 way{1, -2, 2};
  insist(world.set_target_velocity(child, &way));
  insist(world.set_target_facing(child, &way));
  const std::vector<Enemy> first = spawn_row(world, 0, 9, 7);
  const std::vector<Enemy> second = spawn_row(world, 1, 9, -7);
  const auto one = [&](size_t index) { return std::span(first).subspan(index, 1); };
  insist(world.set_state(std::span(second).first(3), 0));
  insist(world.set_state(std::span(second).last(3), 2));
  insist(world.set_group(std::span(second).subspan(2, 3), 7));
  insist(dimensions == 2 ? world.set_zone(second, {-9, -9, 0}, {-2, -1, 0}) : Status());
  insist(world.set_speed_scale(one(0), 0.5F));
  insist(world.set_size_scale(one(1), 1.5F));
  insist(world.set_target(one(2), child));
  for (int frame = 0; frame < 40; ++frame) {
    insist(world.move_target(player, {9, 5 - 0.05F * static_cast<float>(frame), 2}));
    insist(world.advance(0.0237));
  }
  const Quat turn{1, 2, 3, 4};
  const uint64_t value = 0xFEDCBA9876543210U;
  insist(world.set_orientations(one(3), &turn));
  insist(world.set_user_values(one(3), &value));
  insist(world.knock(one(4), &way));
  insist(world.slow(one(5), 0.25F, 3));
  insist(world.stun(one(6), 2));
  insist(world.frighten(one(7), &way, 1));
  insist(world.remove(one(8)));
  insist(world.move_target(player, {9, 2, 2}));
  insist(world.move_obstacles({&obstacle, 1}, &way, &turn));
  insist(world.move_wall({0, 1}, {0.5F, 0, 0}));
  return world;
}

World pending() {
  World world = loaded(pending_sample);
  add_target(world, "player", {});
  const std::vector<Enemy> sleepers = spawn_row(world, 1, 5, 5);
  insist(world.signal({&sleepers[1], 1}, "soon"));
  insist(world.stun({&sleepers[4], 1}, 3));
  while (world.tick() < 30) {
    insist(world.step());
  }
  insist(world.signal({sleepers.data(), 1}, "now"));
  insist(world.set_state({&sleepers[3], 1}, 3));
  return world;
}

// By then it has had a door, a reload and a shift of the origin.
World busy(uint32_t dimensions) {
  World world = start_busy_game(dimensions);
  play_busy_game(world, 631);
  return world;
}

// By then it has wind-ups, a charge, wounds, memories and a blast that is yet to land.
World fight() {
  std::ostringstream text;
  text << std::ifstream(BESET_SOURCE_DIR "/tests/bindings/same_hash_fight.toml").rdbuf();
  World world = start_fight_game(text.str(), "");
  constexpr beset_flags wanted =
      BESET_FLAG_WINDING_UP | BESET_FLAG_CHARGING | BESET_FLAG_REMEMBERING;
  std::array<beset_flags, 100> flags{};
  ReadDef read;
  read.capacity = flags.size();
  read.flags.data = flags.data();
  for (beset_flags seen = 0; world.tick() < 400 || world.tick() % 120 < 40 || seen != wanted;) {
    if (world.tick() > 6000) {
      throw std::runtime_error("the fight never has all that it should");
    }
    stir_fight(world);
    insist(world.step());
    flags = {};
    insist(world.read(read));
    seen = std::accumulate(flags.begin(), flags.end(), 0U, std::bit_or()) & wanted;
  }
  return world;
}

struct Floors {
  // Level rectangles, with y up, from `low` to `high` in a grid.
  void add(Vec3 low, Vec3 high, uint32_t columns, uint32_t rows) {
    const auto first = static_cast<uint32_t>(vertices.size());
    const auto part = [](float from, float to, uint32_t index, uint32_t count) {
      return from + (to - from) * static_cast<float>(index) / static_cast<float>(count);
    };
    for (uint32_t row = 0; row <= rows; ++row) {
      for (uint32_t column = 0; column <= columns; ++column) {
        const uint32_t at = first + row * (columns + 1) + column;
        const uint32_t next = at + columns + 1;
        vertices.push_back(
            {part(low.x, high.x, column, columns), low.y, part(low.z, high.z, row, rows)});
        if (row < rows && column < columns) {
          indices.insert(indices.end(), {at, next, at + 1, at + 1, next, next + 1});
        }
      }
    }
  }

  std::vector<Vec3> vertices;
  std::vector<uint32_t> indices;
};

// A yard, stairs up to a gallery over its far side, a drop from the gallery's ledge, and a ladder
// from the gallery to a roof. The level's own triangles are the two upper floors.
Surface add_keep(World& world) {
  Floors floors;
  floors.add({-20, 3, -20}, {20, 3, -8}, 5, 2);
  floors.add({-20, 6, -20}, {-8, 6, -14}, 2, 1);
  const Floors level = floors;
  floors.add({-20, 0, -20}, {16, 0, 20}, 4, 5);
  floors.add({16, 0, 0}, {20, 0, 20}, 1, 2);
  for (int stair = 1; stair <= 8; ++stair) {
    const auto count = static_cast<float>(stair);
    floors.add({16, 0.375F * count, -count}, {20, 0.375F * count, 1 - count}, 1, 1);
  }
  const std::array<beset_link_def, 2> links{
      {{sizeof(beset_link_def),
        BESET_LINK_DROP,
        {-6, 3, -8.5F},
        {-6, 0, -7},
        1,
        {1, 3, -8.5F},
        {1, 0, -7},
        0,
        1},
       {sizeof(beset_link_def), BESET_LINK_CLIMB, {-12, 3, -13}, {-12, 6, -15}, 0, {}, {}, 1, 2}}};
  SurfaceDef def;
  def.vertices = floors.vertices.data();
  def.vertex_count = static_cast<uint32_t>(floors.vertices.size());
  def.indices = floors.indices.data();
  def.triangle_count = static_cast<uint32_t>(floors.indices.size() / 3);
  def.radius = 0.125F;
  def.step = 0.5F;
  def.headroom = 2;
  def.level_vertices = level.vertices.data();
  def.level_vertex_count = static_cast<uint32_t>(level.vertices.size());
  def.level_indices = level.indices.data();
  def.level_triangle_count = static_cast<uint32_t>(level.indices.size() / 3);
  def.links = links.data();
  def.link_count = links.size();
  Surface surface{};
  insist(world.add_surface(def, &surface));
  return surface;
}

// One ape is half-way up the ladder, to a player on the roof, and the rest are on their way.
World on_a_ladder() {
  World world = loaded(keep_sample);
  insist(world.remove_surface(add_keep(world)));
  add_keep(world);
  add_target(world, "player", {-16, 6, -18});
  insist(world.spawn(0, std::array<Vec3, 2>{{{-10, 3, -11}, {18, 0, 2}}}));
  insist(world.spawn(1, std::array<Vec3, 2>{{{0, 3, -12}, {0, 0, 4}}}));
  std::array<float, 4> progress{};
  ReadDef read;
  read.capacity = progress.size();
  read.link_progress.data = progress.data();
  while (progress[0] < 0.5F) {
    if (world.tick() > 600) {
      throw std::runtime_error("the ape has not taken the ladder");
    }
    insist(world.step());
    insist(world.read(read));
  }
  return world;
}

// Every key has a value of its own, and the player is spared in the midst of a phase.
World directed() {
  World world = loaded(R"(format = 1
    wall.box = { min = [3, 3], max = [6, 9] }
    enemy.grunt.attack = {}
    enemy.pet.directed = false
    wave = [{ enemy = "pet", directed = false, distance = 5 },
            { enemy = "grunt", count = 3, every = 1, distance = [6, 9], side = "ahead", by_route = true }]
    [director]
    hits_per_minute = [[0, 10], [20, 30]]
    repeats = true
    immunity = 0.25
    ignores = "reach"
    pressure = [0.125, 0.75]
    tokens = [2, 5]
    waves = [0.25, 1.5]
    hold_distance = 3
    phases = true
    build_up = [20, 25]
    peak = 2
    relax = [9, 11]
    behind = 0.5
    ahead = 0.125)");
  add_target(world, "player", {});
  Wave wave{};
  insist(world.add_wave(WaveDef(), &wave));
  insist(world.remove_wave(wave));
  insist(world.add_wave(WaveDef()));
  for (int tick = 0; tick < 600; ++tick) {
    insist(world.step());
  }
  return world;
}

void write_lines(const std::string& path, const std::vector<std::string>& lines) {
  std::ofstream file(path, std::ios::binary);
  for (const std::string& line : lines) {
    file << line << '\n';
  }
}

// The listing is of the world that was saved, so it also shows what a restore would lose.
void write_sample(const std::string& name, World world) {
  std::string bytes;
  insist(world.save(bytes));
  std::ofstream(name + ".bin", std::ios::binary) << bytes;
  write_lines(name + ".txt", list_world(std::move(world)));
}

void write_surface_sample() {
  World world = loaded("format = 1\nworld.plane = 'xz'");
  std::string bytes;
  insist(world.save_surface(add_keep(world), bytes));
  std::ofstream("keep.surface", std::ios::binary) << bytes;
  write_lines("keep.txt", list_surfaces(std::move(world)));
}

}  // namespace
}  // namespace beset::test

int main() try {
  using namespace beset::test;
  write_sample("busy_2d", busy(2));
  write_sample("busy_3d", busy(3));
  write_sample("orders_2d", every_order(flat_sample, 2));
  write_sample("orders_3d", every_order(deep_sample, 3));
  write_sample("pending", pending());
  write_sample("ladder", on_a_ladder());
  write_sample("fight", fight());
  write_sample("directed", directed());
  write_surface_sample();
  return 0;
} catch (const std::exception& fault) {
  std::fprintf(stderr, "%s\n", fault.what());
  return 1;
}
