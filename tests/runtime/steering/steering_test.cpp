#include <numbers>

#include "support/support.h"

namespace beset::test {
namespace {

const std::string flanker = R"(enemy.grunt.steer = ["seek", "flank"])";

double arena_hits(const std::string& steer) {
  double total = 0;
  for (uint64_t seed = 1; seed <= 5; ++seed) {
    total += play_text(read_text(source_file("scenarios/arena.toml")),
                       {"enemy.grunt.steer=" + steer}, seed)
                 .hits_per_minute.value_or(NAN);
  }
  return total / 5;
}

TEST(Seek, LosesToCircleStrafing) { EXPECT_LE(arena_hits(R"(["seek"])"), 2); }

TEST(Flank, BeatsCircleStrafing) { EXPECT_GE(arena_hits(R"(["seek", "flank"])"), 40); }

// Pure pursuit of a circle of radius R at k times its speed settles R * sqrt(1 - k^2) behind.
TEST(Seek, TrailsACirclingPlayerAsGeometrySays) {
  const lab::Metrics metrics = play_text(R"(format = 1
    enemy.grunt = { speed = 4, acceleration = inf }
    spawn = { enemy = "grunt", at = [0, 0] }
    target = { at = [10, 0], speed = 5, bot = "circle" })");
  EXPECT_NEAR(metrics.mean_distance.value_or(0), 6, 0.1);
}

TEST(Seek, RunsAtFullSpeedAndStopsAtTheBody) {
  for (const bool solid : {true, false}) {
    Game game("world.dimensions = 3\n[enemy.grunt]");
    const Vec goal{4, 8, 8};
    game.add_target(goal, "player", solid);
    game.spawn({{}});
    game.run(second);
    EXPECT_LT(length(game.velocities()[0] - goal * 0.25F), 1e-4);
    game.run(4 * second, [&] { ASSERT_GT(game.farthest_from(goal), 0.99); });
    EXPECT_NEAR(game.farthest_from(goal), 1, 0.01);
    EXPECT_EQ(game.fastest(), 0);
  }
}

TEST(Seek, KeepsTouchingASlowerTargetThatRunsAway) {
  Game game;
  const Target target = game.add_target({2, 0});
  game.spawn({{}});
  float x = 2;
  game.run(4 * second,
           [&] { require(game.world.move_target(target, {x += 2.5F / second, 0, 0})); });
  EXPECT_LT(x - 2.5F / second - game.positions()[0].x, 1.05);
}

TEST(Drive, SpeedRisesAtTheKindsAcceleration) {
  Game game("enemy = { slow.acceleration = 2, usual = {} }");
  game.add_target({1000, 0});
  game.spawn({{0, -5}}, 0);
  game.spawn({{0, 5}}, 1);
  game.run(3);
  EXPECT_NEAR(length(game.velocities()[1]), 1.5, 1e-4);
  game.run(second - 3);
  EXPECT_NEAR(length(game.velocities()[0]), 2, 1e-4);
}

TEST(Drive, FacingTurnsAtTheKindsRateAndStillArrives) {
  Game game("enemy.grunt.turn_rate = 90");
  const Target target = game.add_target({100, 0});
  game.spawn({{}});
  game.run(1);
  require(game.world.teleport_target(target, {-4, 0, 0}));
  game.run(second / 2);
  EXPECT_NEAR(game.facings()[0].x, std::numbers::sqrt2 / 2, 1e-3);
  game.run(6 * second);
  EXPECT_NEAR(game.farthest_from({-4, 0}), 1, 0.03);
}

TEST(Flank, AnEnemyAloneJustSeeks) {
  Game seeking;
  Game flanking(flanker);
  for (Game* game : {&seeking, &flanking}) {
    game->add_target({20, 7});
    game->spawn({{}});
    game->run(3 * second);
  }
  EXPECT_EQ(flanking.positions(), seeking.positions());
}

TEST(Flank, APairComesFromBothSidesAndStrikes) {
  Game game(flanker);
  game.add_target({});
  game.spawn({{-20, -0.6F}, {-20, 0.6F}});
  game.run(15 * second);
  const std::vector<Vec> places = game.positions();
  EXPECT_LT(dot(places[0], places[1]), -0.7);
  EXPECT_LT(game.farthest_from({}), 1.05);
}

TEST(Flank, AColumnExactlyInLineSplitsEvenly) {
  for (const Vec along : {Vec{1, 0}, Vec{0, -1}, Vec{0.6F, 0.8F}}) {
    for (const float spacing : {1.1F, 2.0F}) {
      Game game(flanker);
      game.add_target({});
      std::vector<Enemy> gone;
      for (int place = 0; place < 20; ++place) {
        game.spawn({along * (25 + spacing * static_cast<float>(place))});
        // Leaves only even slots, so that a split by slot would fail.
        gone.push_back(game.spawn({{99, 99}})[0]);
      }
      require(game.world.remove(gone));
      game.run(2 * second);
      const auto on_side = [&](float side) {
        return std::ranges::count_if(game.positions(),
                                     [&](Vec place) { return cross(along, place) * side > 1; });
      };
      EXPECT_EQ(on_side(1), 10) << along << spacing;
      EXPECT_EQ(on_side(-1), 10) << along << spacing;
    }
  }
}

TEST(Flank, OnlyHuntersOfTheSameTargetCount) {
  Game game(flanker + "\nenemy.other.hunts = 'berry'");
  game.add_target({30, 0});
  game.add_target({0, 50}, "berry");
  game.spawn({{}}, 0);
  game.spawn(block({0, 10}, 5, 25), 1);
  game.run(2 * second);
  EXPECT_EQ(game.positions()[0].y, 0);
}

TEST(Flank, TheNudgeDiesAwayAgainstAWall) {
  Game game(flanker + "\nworld.bounds = { min = [0, -3], max = [200, 3] }");
  game.add_target({190, 0});
  game.spawn({{5, -1}, {5, 1}});
  game.run(5 * second);
  for (const Vec velocity : game.velocities()) {
    EXPECT_GT(velocity.x, 2.95);
  }
  EXPECT_GT(game.positions()[1].y, 2.2);
}

}  // namespace
}  // namespace beset::test
