#include "support/support.h"

namespace beset::test {
namespace {

double deepest_in_walls(const Game& game) {
  const std::vector<Vec> places = game.positions();
  const std::vector<float> radii = game.radii();
  double deepest = 0;
  for (size_t i = 0; i < places.size(); ++i) {
    deepest = std::max(deepest, radii[i] - wall_distance_oracle(game.world, places[i]));
  }
  return deepest;
}

TEST(Walls, TwoHundredTakeAnLShapedCorridor) {
  Game game(R"(
    world.bounds = { min = [-25, -10], max = [45, 50] }
    wall = [{ box = { min = [0, -10], max = [45, -1.5] } }, { box = { min = [0, 1.5], max = [17, 20] } },
            { box = { min = [20, -1.5], max = [45, 20] } }, { box = { min = [-25, 12], max = [0, 20] } }]
    [enemy.grunt])");
  const Vec goal{18.5F, 35};
  game.add_target(goal);
  game.spawn(block({-22, -7}, 15, 200));
  game.run(75 * second, [&] { ASSERT_LT(deepest_in_walls(game), 0.01); });
  EXPECT_LT(game.farthest_from(goal), arrival_distance(200));
}

TEST(Walls, AThousandCannotPressThroughAThinWall) {
  for (const std::string wall :
       {"box = { min = [0, -30], max = [0.1, 30] }", "line = [[0, -30], [0, 30]]"}) {
    Game game("world.bounds = { min = [-50, -30], max = [10, 30] }\n[enemy.grunt]\n[[wall]]\n" +
              wall);
    game.add_target({2, 0});
    game.spawn(block({-30, -22}, 25, 1000));
    float front = -1e9F;
    game.run(15 * second,
             [&] { front = std::max(front, std::ranges::max(game.positions(), {}, &Vec::x).x); });
    EXPECT_NEAR(front, -0.5, 0.01) << wall;
  }
}

TEST(Walls, AFileAlongAWallFansOutRoundItsTarget) {
  Game game("world.bounds = { min = [0, -20], max = [20, 20] }\n[enemy.grunt]");
  game.add_target({0.6F, 12});
  game.spawn(block({0.5F, -19}, 1, 20, 1.2F));
  game.run(30 * second);
  EXPECT_LT(game.farthest_from({0.6F, 12}), arrival_distance(2 * 20));  // half the ground is wall
}

TEST(Walls, APackThatAcceleratesSlowlyStillRoundsACorner) {
  Game game("wall = [{ line = [[-5, -15], [0, 0], [-5, 15]] }]\nenemy.grunt.acceleration = 1.5");
  game.add_target({8, 0});
  game.spawn(block({-18, -6}, 5, 30));
  game.run(60 * second);
  EXPECT_GT(std::ranges::min(game.positions(), {}, &Vec::x).x, 0);
}

TEST(Walls, NoSpeedTunnels) {
  Game game(R"(wall = [{ line = [[5, -5], [5, 5], [-5, 5], [-5, -5], [5, -5]] }]
               enemy.bolt = { radius = 0.1, speed = 5000, acceleration = inf })");
  game.add_target({300, 170});
  game.spawn({{}});
  game.run(20, [&] {
    ASSERT_TRUE((Box{{-4.901F, -4.901F}, {4.901F, 4.901F}}.contains(game.positions()[0])));
  });
  EXPECT_GT(game.positions()[0].x, 4.8);
}

TEST(Walls, OnePlacedInsideComesOutOnTheNearestFreeSide) {
  struct Case {
    std::string walls;
    Vec placed, freed;
  };
  const std::string box = "[[wall]]\nbox = { min = [0, -10], max = [4, 10] }\n";
  for (const Case& test : std::vector<Case>{
           {box, {1.5F, 0}, {-0.5F, 0}},
           {box, {2.5F, 0}, {4.5F, 0}},
           {box + "[[wall]]\nbox = { min = [-6, -10], max = [0, 10] }", {1, 0}, {4.5F, 0}},
           {box + "[world]\nbounds = { min = [-0.4, -20], max = [20, 20] }", {1, 0}, {4.5F, 0}},
           {"[[wall]]\nbox = { min = [0, -9], max = [0.1, 9] }", {0.06F, 0}, {0.6F, 0}},
           {"[[wall]]\ncircle = { center = [0, 0], radius = 3 }", {0, 1}, {0, 3.5F}},
           {"[[wall]]\npolygon = [[-9, 0], [9, 0], [0, 9]]", {0, 1}, {0, -0.5F}},
           {"[[wall]]\ntiles.rows = ['####', '####', '###.', '####']", {2.4F, 2.5F}, {3.5F, 2.5F}},
           {"[world]\nbounds = { min = [0, 0], max = [9, 9] }", {-30, 4}, {0.5F, 4}},
           {"[world]\ndimensions = 3\n[[wall]]\nbox = { min = [0, 0, 0], max = [4, 4, 4] }",
            {2, 2, 3},
            {2, 2, 4.5F}},
       }) {
    Game game("[enemy.grunt]\n" + test.walls);
    game.spawn({test.placed});
    game.run(1);
    EXPECT_LT(game.farthest_from(test.freed), 0.01) << test.walls << game.positions()[0];
    EXPECT_EQ(game.fastest(), 0);
  }
}

TEST(Walls, ABodySlidesAlongAtTheSpeedThatIsLeft) {
  Game game("world.bounds = { min = [0, 0], max = [2000, 10] }\nenemy.grunt.acceleration = inf");
  game.add_target({1000, -1000});
  game.spawn({{1, 0.5F}});
  game.run(second);
  EXPECT_NEAR(game.velocities()[0].x, 3 / std::sqrt(2), 0.02);
  EXPECT_NEAR(game.positions()[0].y, 0.5, 0.001);
}

TEST(Walls, OneAddedOrRemovedTakesEffectOnTheNextTick) {
  Game game("world.bounds = { min = [-9, -2], max = [9, 2] }\n[enemy.grunt]");
  game.add_target({8, 0});
  game.spawn({{-5, 0}});
  game.run(second);
  game.add_wall(BESET_SHAPE_LINE, {{-1.5F, -2}, {-1.5F, 2}});
  game.run(2 * second);
  EXPECT_NEAR(game.positions()[0].x, -2, 0.01);
  Wall door{};
  require(game.world.list_walls({&door, 1}, nullptr));
  require(game.world.remove_wall(door));
  EXPECT_EQ(game.world.remove_wall(door).code(), BESET_STALE_HANDLE);
  game.run(4 * second);
  EXPECT_NEAR(game.positions()[0].x, 7, 0.02);
}

TEST(Walls, ManyEdgesAtOnceAreAllRespected) {
  Game game("enemy.grunt.speed = 30");
  std::vector<Vec> ring;
  for (int corner = 0; corner <= 400; ++corner) {
    const float angle = static_cast<float>(corner) * std::numbers::pi_v<float> / 200;
    ring.push_back(Vec{std::cos(angle), std::sin(angle)} * 0.7F);
  }
  game.add_wall(BESET_SHAPE_LINE, ring);
  game.add_target({9, 4});
  game.spawn({{}});
  game.run(second, [&] { ASSERT_LT(deepest_in_walls(game), 0.003); });
  EXPECT_NEAR(game.farthest_from({}), 0.2, 0.005);
}

TEST(Walls, DistancesMatchTheOracle) {
  for_many_seeds(30, [](uint64_t seed) {
    internal::Random random = draws(seed);
    Game game(
        "world.bounds = { min = [-20, -19], max = [18, 21] }\n"
        "wall = [{ tiles = { min = [-3.3, 2], tile_size = 0.7, rows = ['#.##', '.#.#', '##..'] } "
        "}]");
    add_random_walls(game, random, static_cast<int>(seed % 40));
    for (int probe = 0; probe < 200; ++probe) {
      const Vec3 point = outer(draw_in(random, 24));
      const float range = random.between(0.1F, 8);
      float found = 0;
      require(game.world.wall_distances({&point, 1}, range, &found));
      const double exact = wall_distance_oracle(game.world, inner(point));
      if (exact > 0) {
        ASSERT_NEAR(found, std::min<double>(exact, range), 1e-4) << inner(point);
      } else {
        ASSERT_LE(found, 0) << inner(point);
      }
    }
  });
}

TEST(Walls, NoBodyEndsInOneWhateverPushes) {
  for_many_seeds(8, [](uint64_t seed) {
    internal::Random random = draws(seed);
    Game game(R"(world.bounds = { min = [-20, -20], max = [20, 20] }
                 enemy.small = { radius = 0.25, speed = 12, steer = ["seek", "flank"] }
                 enemy.large = { radius = 1.1, speed = 5, mass = 50 })");
    add_random_walls(game, random, 24);
    const Target target = game.add_target({});
    for (int index = 0; index < 70; ++index) {
      game.spawn({draw_in(random, 22)}, index % 7 == 0 ? 1 : 0);
    }
    game.run(4 * second, [&] {
      const float turn = static_cast<float>(game.world.tick()) / 20;
      require(game.world.move_target(target, {8 * std::sin(turn), 6 * std::sin(turn * 0.7F), 0}));
      ASSERT_LT(deepest_in_walls(game), 0.005);
    });
  });
}

TEST(Walls, BoxesAndSpheresAreSolidIn3D) {
  Game game(R"(world = { dimensions = 3, bounds = { min = [-12, -6, -6], max = [12, 6, 6] } }
               wall = [{ sphere = { center = [-3, 0, 0], radius = 2.5 } },
                       { box = { min = [2, -6, -6], max = [2.1, 6, 1] } }]
               [enemy.ship])");
  game.add_target({10, 0, 5});
  game.spawn(block({-11, -3, -2}, 5, 30));
  game.run(20 * second, [&] { ASSERT_LT(deepest_in_walls(game), 0.005); });
  EXPECT_LT(game.farthest_from({10, 0, 5}), 4);
}

}  // namespace
}  // namespace beset::test
