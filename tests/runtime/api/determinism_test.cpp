#include <cfenv>

#include "core/queries/behaviour_list.h"
#include "support/space_support.h"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace beset::test {
namespace {

// Compares bits, so that even the sign of a zero counts.
std::string bits_of(const Game& game) {
  std::string bits;
  for (const std::vector<Vec>& column : {game.positions(), game.velocities(), game.facings()}) {
    bits.append(reinterpret_cast<const char*>(column.data()), column.size() * sizeof(Vec));
  }
  return bits;
}

// Mixed sizes and kinds, walls, several targets, stacked spawns and deaths.
std::string busy_game(uint64_t seed, beset_simd simd) {
  internal::Random random = draws(seed);
  const uint32_t dimensions = 2 + seed % 2;
  WorldDef def;
  def.simd = simd;
  def.dimensions = dimensions;
  Game game(R"(enemy.a = { steer = ["seek", "flank"] }
               enemy.b = { radius = 0.3, speed = 6, turn_rate = 300, hunts = [{ kind = "berry", within = 9 }, "player"] }
               enemy.c = { radius = 2.5, mass = 30, acceleration = inf })",
            def);
  EXPECT_EQ(game.world.simd(), simd);
  if (dimensions == 2) {
    add_random_walls(game, random, 12);
  } else {
    game.add_wall(BESET_SHAPE_CIRCLE, {{3, 3, 3}}, 3);
  }
  const std::array targets{game.add_target({-8, 0}), game.add_target({8, 0}),
                           game.add_target({0, 9}, "berry", false)};
  const float spread = random.between(6, 40);
  std::vector<Enemy> enemies = game.spawn(std::vector<Vec>(5, Vec{1, 1}));
  for (int index = static_cast<int>(random.between(10, 500)); index > 0; --index) {
    enemies.push_back(game.spawn({draw_in(random, spread, dimensions)},
                                 index % 50 == 0 ? 2 : static_cast<Kind>(index % 2))[0]);
  }
  game.run(2 * second, [&] {
    const uint64_t tick = game.world.tick();
    require(game.world.move_target(targets[0], {static_cast<float>(tick) / 10 - 8, 0, 0}));
    if (tick % 16 == 0) {
      require(game.world.remove({&enemies[tick / 16], 1}));
      game.spawn({draw_in(random, spread, dimensions)});
    }
  });
  EXPECT_LT(game.farthest_from({}), 200);
  return bits_of(game);
}

TEST(Determinism, EveryInstructionSetGivesTheSameBits) {
  if (Game().world.simd() == BESET_SIMD_SCALAR) {
    GTEST_SKIP() << "this machine has only the scalar path";
  }
  for_many_seeds(12, [](uint64_t seed) {
    const std::string expected = busy_game(seed, BESET_SIMD_SCALAR);
    for (beset_simd simd = BESET_SIMD_SSE4; beset_simd_name(simd) != nullptr; ++simd) {
      EXPECT_TRUE(beset_simd_supported(simd) == 0 || busy_game(seed, simd) == expected)
          << beset_simd_name(simd);
    }
  });
}

TEST(Determinism, AnEnemyWithNoTargetIsNotSwayedByThoseInItsLanes) {
  for (const char* behaviour : {"stand_off", "surround", "offset", "ring"}) {
    const auto play = [&](beset_simd simd) {
      WorldDef def;
      def.simd = simd;
      Game game(steered_by(fmt::format("'{}'", behaviour), "turn_rate = 200\ndrag = 2"), def);
      const Target first = game.add_target({});
      const Target other = game.add_target({40, 9}, "berry");
      const std::vector<Enemy> enemies = game.spawn({{20, 3}, {-20, 9}});
      require(game.world.set_target({&enemies[1], 1}, other));
      game.run(20);
      require(game.world.set_target_active(first, false));
      game.run(40);
      return bits_of(game);
    };
    EXPECT_TRUE(play(BESET_SIMD_SCALAR) == play(Game().world.simd())) << behaviour;
  }
}

// Every behaviour that the dimension has, in random blends, with states, scales and a capped
// target.
std::string random_roster(uint64_t seed, beset_simd simd, bool debug) {
  internal::Random random = draws(seed);
  const uint32_t dimensions = seed % 3 == 0 ? 3 : 2;
  std::vector<std::string> names;
  for (const lab::ListedBehaviour& behaviour : lab::list_behaviours()) {
    if (dimensions == 2 || behaviour.info.works_in_3d != 0) {
      names.emplace_back(behaviour.info.name);
    }
  }
  std::string text = dimensions == 2 ? room(25) : "world.dimensions = 3\n";
  for (const std::string& name : names) {
    const auto other = [&] {
      const std::string& drawn = names[random.word() % names.size()];
      return drawn == "ray_cone" ? names[0] : drawn;  // which may be listed only once
    };
    text +=
        fmt::format(R"([enemy.{0}]
      size_scale = [0.6, 1.3]
      reach = {3}
      overlap = {4}
      state.a = {{ steer = ["{0}"], next = [{{ after = [1, 4], to = "b" }}] }}
      state.b = {{ steer = ["{0}", "{1}", {{ do = "{2}", weight = [0.2, 1] }}], next = [{{ when = "in_sight", nearer = 5, to = "a" }}] }}
      )",
                    name, other(), other(), random.word() % 3, random.word() % 4 == 0 ? 0.3 : 0);
  }
  WorldDef def;
  def.simd = simd;
  def.capacity = 400;
  Game game(text, def);
  require(game.world.set_debug(debug));
  add_random_walls(game, random, dimensions == 2 ? 8 : 0);
  add_random_obstacles(game, random, 6, 20);
  TargetDef capped;
  capped.cap = 100;
  Target runner{};
  require(game.world.add_target(capped, &runner));
  game.add_target({12, 3});
  for (uint32_t index = 0; index < 400; ++index) {
    game.spawn({draw_in(random, 24, dimensions)}, index % static_cast<uint32_t>(names.size()));
  }
  game.run_moving(runner, {-3, 1}, 4 * second);
  EXPECT_LT(game.farthest_from({}), 60);
  return bits_of(game);
}

TEST(Determinism, EveryBehaviourGivesTheSameBitsOnEveryInstructionSetAndWhenDebugged) {
  for_many_seeds(5, [](uint64_t seed) {
    const std::string expected = random_roster(seed, BESET_SIMD_SCALAR, false);
    EXPECT_TRUE(random_roster(seed, BESET_SIMD_BEST, true) == expected);
    for (beset_simd simd = BESET_SIMD_SSE4; beset_simd_name(simd) != nullptr; ++simd) {
      EXPECT_TRUE(beset_simd_supported(simd) == 0 || random_roster(seed, simd, false) == expected)
          << beset_simd_name(simd);
    }
  });
}

// Cones of several sizes, among obstacles of every shape that drift and spin.
std::string dogfight(uint64_t seed, beset_simd simd, bool debug) {
  internal::Random random = draws(seed);
  const uint32_t dimensions = seed % 4 == 0 ? 2 : 3;
  WorldDef def;
  def.simd = simd;
  def.dimensions = dimensions;
  def.capacity = 120;
  Game game(
      R"(enemy.a = { speed = 10, turn_rate = 120, bank = 30, steer = ["seek", "flank", "ray_cone"] }
               enemy.b = { speed = [4, 8], drag = 2, steer = ["surround", { do = "ray_cone", side_rays = 4, patience = 0.3 }] }
               enemy.c = { turn_rate = inf, steer = ["wander", { do = "ray_cone", side_rays = 1, spacing = 80 }] })",
      def);
  require(game.world.set_debug(debug));
  add_random_walls(game, random, dimensions == 2 ? 5 : 0);
  const std::vector<Obstacle> obstacles = add_random_obstacles(game, random, 40, 25);
  const Target target = game.add_target({});
  for (uint32_t index = 0; index < 120; ++index) {
    game.spawn({draw_in(random, 30, dimensions)}, index % 3);
  }
  game.run_moving(target, {5, 2}, 2 * second, [&] {
    for (const Obstacle obstacle : std::span(obstacles).first(12)) {
      ObstacleDef now;
      require(game.world.get_obstacle(obstacle, now));
      now.position.y += 0.03F;
      now.rotation.z += 0.01F;
      require(game.world.move_obstacles({&obstacle, 1}, &now.position, &now.rotation));
    }
  });
  EXPECT_GT(game.count_with(BESET_FLAG_AVOIDING), 0);
  const std::vector<Quat> turns = game.column<Quat>(&beset_read_def::orientations);
  return bits_of(game).append(reinterpret_cast<const char*>(turns.data()),
                              turns.size() * sizeof(Quat));
}

TEST(Determinism, ShipsAmongObstaclesGiveTheSameBitsOnEveryInstructionSetAndWhenDebugged) {
  for_many_seeds(6, [](uint64_t seed) {
    const std::string expected = dogfight(seed, BESET_SIMD_SCALAR, true);
    for (beset_simd simd = BESET_SIMD_SCALAR; beset_simd_name(simd) != nullptr; ++simd) {
      EXPECT_TRUE(beset_simd_supported(simd) == 0 || dogfight(seed, simd, false) == expected)
          << beset_simd_name(simd);
    }
  });
}

TEST(Determinism, TheHostsFloatModeIsIgnoredAndKept) {
  const auto play = [](bool hostile) {
    Game game(R"(enemy.grunt.steer = ["seek", "flank"])");
    game.add_target({});
    game.spawn(block({3, -5}, 10, 100));
    std::fenv_t saved;
    std::fegetenv(&saved);
    if (hostile) {
      std::fesetround(FE_UPWARD);
#ifdef __SSE2__
      // Flush to zero, and trap on a division by zero or an invalid operation.
      constexpr unsigned traps = _MM_MASK_DIV_ZERO | _MM_MASK_INVALID;
      _mm_setcsr((_mm_getcsr() | _MM_FLUSH_ZERO_ON) & ~traps);
#endif
    }
    game.run(2 * second);
    const volatile float one = 1;
    const volatile float nudged = one + 1e-12F;
    std::fesetenv(&saved);
    EXPECT_EQ(nudged > 1, hostile);
    return bits_of(game);
  };
  EXPECT_TRUE(play(true) == play(false));
}

TEST(Determinism, EveryLengthTimes32GivesTheSameMetrics) {
  const auto play = [](double unit) {
    return play_text(fmt::format(R"(format = 1
      world.bounds = {{ min = [-{0}, -{0}], max = [{0}, {0}] }}
      wall = {{ box = {{ min = [-{1}, -{2}], max = [{1}, {2}] }} }}
      enemy.grunt = {{ radius = {1}, speed = {3}, steer = ["seek", "flank"] }}
      spawn = {{ enemy = "grunt", count = 30 }}
      target = {{ at = [{4}, 0], radius = {1}, speed = {2}, bot = "circle" }})",
                                 20 * unit, 0.5 * unit, 5 * unit, 3.5 * unit, 15 * unit));
  };
  const lab::Metrics metres = play(1);
  const lab::Metrics pixels = play(32);
  EXPECT_GT(metres.hits, 0);
  for (const auto figure :
       {&lab::Metrics::hits_per_minute, &lab::Metrics::cover, &lab::Metrics::blast_share,
        &lab::Metrics::line_share, &lab::Metrics::overlap_mean, &lab::Metrics::overlap_p99,
        &lab::Metrics::jitter}) {
    EXPECT_EQ(pixels.*figure, metres.*figure);
  }
  EXPECT_EQ(pixels.mean_distance, 32 * metres.mean_distance.value_or(0));
  EXPECT_EQ(pixels.wall_depth, 32 * metres.wall_depth);
}

TEST(Determinism, TheXzPlaneIsTheSameWorldTurned) {
  const std::string walls = "wall = [{ box = { min = [2, -1], max = [3, 6] } }]\n[enemy.grunt]";
  Game upright(walls);
  Game flat("world.plane = 'xz'\n" + walls);
  upright.add_target({9, 4, 0});
  upright.spawn({{0, 2, 77}});
  flat.add_target({9, 55, 4});
  flat.spawn({{0, NAN, 2}});
  upright.run(2 * second);
  flat.run(2 * second);
  for (const auto read : {&Game::velocities, &Game::facings}) {
    const Vec vector = (upright.*read)()[0];
    EXPECT_EQ((flat.*read)()[0], (Vec{vector.x, 0, vector.y}));
  }
  EXPECT_EQ(flat.positions()[0], (Vec{upright.positions()[0].x, 0, upright.positions()[0].y}));
}

}  // namespace
}  // namespace beset::test
