#include <queue>
#include <set>

#include "support/support.h"

namespace beset::test {
namespace {

// For the game's one enemy, at 3 a second; infinity if it takes longer than `limit`.
float seconds_to_touch(Game& game, float limit) {
  for (int tick = 1; static_cast<float>(tick) <= limit * second; ++tick) {
    require(game.world.step());
    if (game.world.events().size() > 0) {
      return static_cast<float>(tick) / second;
    }
  }
  return internal::infinity;
}

TEST(Routes, AClearWayIsWalkedDeadStraight) {
  Game game(
      "wall = [{ box = { min = [5, 5], max = [9, 9] } }, { circle = { center = [14, 1], radius = 3 "
      "} }]\n[enemy.grunt]");
  const Vec goal{30, 11};
  game.add_target(goal);
  game.spawn({{}});
  game.run(11 * second,
           [&] { ASSERT_NEAR(cross(game.positions()[0], goal) / length(goal), 0, 0.001); });
  EXPECT_LT(game.farthest_from(goal), 1.05);
}

// Eight directions would be 8% longer at 22.5 degrees.
TEST(Routes, ADetourIsTheShortestAtAnyAngle) {
  for (const float rise : {4.0F, 12.4F, 21.0F}) {
    Game game("enemy.grunt.acceleration = inf");
    game.add_wall(BESET_SHAPE_LINE, {{0, -60}, {0, rise - 0.5F}});
    game.add_target({30, 0});
    game.spawn({{-30, 0}});
    const float shortest = 2 * std::hypot(30.0F, rise) - 1.05F;
    EXPECT_NEAR(seconds_to_touch(game, 60) * 3 / shortest, 1, 0.02) << rise;
  }
}

TEST(Routes, ABodyPassesATileGapOfExactlyItsWidth) {
  Game game(R"(world.bounds = { min = [0, 0], max = [9, 7] }
               wall = [{ tiles.rows = ['....#....', '....#....', '.........', '....#....',
                                       '....#....', '....#....', '....#....'] }]
               [enemy.grunt])");
  game.add_target({7.5F, 6});
  game.spawn({{1.2F, 6}});
  EXPECT_LT(seconds_to_touch(game, 10), 5);
}

TEST(Routes, EachSizeTakesAGapThatItFits) {
  Game game(R"(world.bounds = { min = [-20, -20], max = [20, 20] }
               wall = [{ line = [[0, -20], [0, -0.8]] }, { line = [[0, 0.8], [0, 12]] }]
               enemy = { small = {}, large.radius = 1.5 })");
  game.add_target({10, -3});
  game.spawn({{-10, -3}}, 0);
  game.spawn({{-10, 3}}, 1);
  std::array<float, 2> highest{-99, -99};
  game.run(16 * second, [&] {
    for (size_t i = 0; i < 2; ++i) {
      highest[i] = std::max(highest[i], game.positions()[i].y);
    }
  });
  EXPECT_LT(highest[0], 1);
  EXPECT_GT(highest[1], 13.4);
  EXPECT_LT(game.farthest_from({10, -3}), 2.1);
}

TEST(Routes, ASmallerTargetInACornerIsStillReached) {
  Game game("wall = [{ line = [[0, 12], [0, 0], [12, 0]] }]\nenemy.large.radius = 1");
  game.add_target({0.5F, 0.5F});
  game.spawn({{-3, -3}});
  EXPECT_LT(seconds_to_touch(game, 20), 12);
}

TEST(Routes, TheFieldFollowsAMovingTargetUnderASmallBudget) {
  Game game(R"(world = { route_budget = 256, bounds = { min = [-20, -20], max = [20, 20] } }
               wall = [{ box = { min = [-15, -1], max = [15, 1] } }]
               [enemy.grunt])");
  const Target target = game.add_target({12, 4});
  game.spawn({{2, -4}});
  game.run(second);
  EXPECT_GT(game.velocities()[0].x, 2.5);
  game.run(second, [&] {
    require(game.world.move_target(
        target, {12 - 0.45F * static_cast<float>(game.world.tick() - second), 4, 0}));
  });
  game.run(3 * second / 2);
  EXPECT_LT(game.velocities()[0].x, -2.5);
  EXPECT_LT(seconds_to_touch(game, 20), 12);
}

TEST(Routes, StartAndGoalMayLieFarOutsideTheWalls) {
  Game game("wall = [{ line = [[-2, 6], [2, 6], [2, -6], [-2, -6]] }]\nenemy.grunt.speed = 12");
  game.add_target({200, 1});
  game.spawn({{-200, 0}});
  EXPECT_LT(seconds_to_touch(game, 60), 34.5);
}

// Whether a body with room to spare can walk there on a fine lattice, by the oracle's distances.
bool roomy_way_exists(const World& world, Vec from, Vec to, float radius) {
  constexpr float spacing = 0.25F;
  const auto key = [](Vec point) {
    return std::pair(std::lround(point.x / spacing), std::lround(point.y / spacing));
  };
  std::set seen{key(from)};
  for (std::queue<Vec> open({from}); !open.empty(); open.pop()) {
    if (wall_distance_oracle(world, open.front()) < radius * 1.3F + spacing / 2) {
      continue;
    }
    if (length(open.front() - to) < spacing) {
      return true;
    }
    for (const Vec step : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) {
      if (const Vec next = open.front() + step * spacing; seen.insert(key(next)).second) {
        open.push(next);
      }
    }
  }
  return false;
}

TEST(Routes, NobodyIsStuckWhereAWayExists) {
  int routed = 0;
  for_many_seeds(60, [&](uint64_t seed) {
    internal::Random random = draws(seed);
    const float radius = random.between(0.2F, 0.9F);
    Game game(fmt::format(
        "world.bounds = {{ min = [-20, -20], max = [20, 20] }}\nenemy.grunt.radius = {}", radius));
    add_random_walls(game, random, 36);
    const Vec from = draw_in(random, 3) + Vec{-14, 0};
    const Vec to = draw_in(random, 3) + Vec{14, 0};
    if (roomy_way_exists(game.world, from, to, radius)) {
      ++routed;
      game.add_target(to);
      game.spawn({from});
      EXPECT_LT(seconds_to_touch(game, 45), 45) << "stuck at " << game.positions()[0];
    }
  });
  EXPECT_GE(routed, 8);
}

}  // namespace
}  // namespace beset::test
