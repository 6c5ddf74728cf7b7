// offset, angle, random_angle, intercept and flee, and what all approaches must do.
#include "support/support.h"

namespace beset::test {
namespace {

TEST(Angle, ClosesAtSpeedTimesItsCosine) {
  for (const int dimensions : {2, 3}) {
    for (const int angle : {50, 20, -70}) {
      Game game(fmt::format("world.dimensions = {}\n", dimensions) +
                steered_by(angle == 50 ? "'angle'"
                                       : fmt::format("{{ do = 'angle', angle = {} }}", angle)));
      game.add_target({});
      game.spawn({{20, 0}});
      game.run(second / 2);
      const Vec start = game.positions()[0];
      const int ticks = game.run_until(30 * second, [&] { return game.farthest_from({}) < 3; });
      const double expected = 3 * std::cos(angle * std::numbers::pi / 180);
      EXPECT_NEAR((length(start) - game.farthest_from({})) * second / static_cast<float>(ticks),
                  expected, 0.02 * expected);
      if (dimensions == 2) {
        EXPECT_NEAR(degrees_between(Vec{} - game.positions()[0], game.velocities()[0]), angle, 1.5);
      }
    }
  }
}

// The angle of each tick's velocity from the line to the target.
std::vector<double> random_angles(const std::string& steer) {
  Game game(steered_by(steer, "acceleration = inf"));
  game.add_target({1e4, 0});
  game.spawn({{}});
  std::vector<double> angles;
  game.run(40 * second, [&] {
    angles.push_back(degrees_between(Vec{1e4, 0} - game.positions(0)[0], game.velocities()[0]));
  });
  return angles;
}

TEST(RandomAngle, IsEvenWithin50DegreesAndDrawnAgainAtItsInterval) {
  for (const auto& [steer, draws] :
       {std::pair("'random_angle'", 80), {"{ do = 'random_angle', interval = 0 }", 2400}}) {
    const std::vector<double> angles = random_angles(steer);
    int changes = 0;
    for (size_t tick = 1; tick < angles.size(); ++tick) {
      changes += std::abs(angles[tick] - angles[tick - 1]) > 0.01 ? 1 : 0;
    }
    EXPECT_NEAR(changes, draws, 3);
    EXPECT_NEAR(std::ranges::min(angles), -48, 2.01);
    EXPECT_NEAR(std::ranges::max(angles), 48, 2.01);
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(
                    angles, [](double angle) { return std::abs(angle) < 25; })),
                1200, 300);
  }
}

TEST(Offset, KeepsItsPointAlongTheHeadingWhichAStandingTargetKeeps) {
  for (const auto& [given, expected] : {std::pair("", Vec{0, 4}),
                                        {", ahead = -3", {0, -3}},
                                        {", beside = 2", {-2, 0}},
                                        {", x = 5, y = -1", {5, -1}}}) {
    Game game(steered_by(fmt::format("{{ do = 'offset'{} }}", given)));
    const Target target = game.add_target({});
    game.spawn({{6, -3}});
    game.run_moving(target, {0, 1}, 10 * second);
    EXPECT_LT(game.farthest_from(Vec{0, 10} + expected), 0.1) << given;
    game.run(3 * second);
    EXPECT_LT(game.farthest_from(Vec{0, 10} + expected), 0.01) << given;
    EXPECT_EQ(game.count_with(BESET_FLAG_ARRIVED), 1);
  }
}

TEST(Offset, FollowsAFacingThatTheGameGivesAndGoesRoundTheBody) {
  Game game(steered_by("'offset'"));
  const Target target = game.add_target({});
  const Vec3 west{-7, 0, 0};
  require(game.world.set_target_facing(target, &west));
  game.spawn({{6, 0}});
  game.run(5 * second, [&] { ASSERT_GT(game.nearest_to({}), 1.1); });
  EXPECT_LT(game.farthest_from({-4, 0}), 0.01);
}

TEST(Offset, APointBehindAWallIsPulledIn) {
  Game game("wall.box = { min = [2, -9], max = [3, 9] }\n" +
            steered_by("{ do = 'offset', x = 8 }"));
  game.add_target({});
  game.spawn({{8, 0}});
  game.run(15 * second);
  EXPECT_LT(game.farthest_from({1.5F, 0}), 0.1);
}

TEST(Intercept, MeetsARunnerInTheLeastTimeThatGeometryAllows) {
  // From 12 away, at 5 against 3 across: a 3-4-5 triangle whose long side takes 3 s.
  Game game(steered_by("'intercept'", "speed = 5\nacceleration = inf"));
  const Target target = game.add_target({12, 0});
  game.spawn({{}});
  game.run_moving(target, {0, 3}, 2 * second);
  EXPECT_LT(game.farthest_from({8, 6}), 0.06);  // the runner is seen a tick ahead
  size_t touches = 0;
  game.run_moving(target, {0, 3}, second,
                  [&] { touches += game.events_of(BESET_EVENT_TOUCH).size(); });
  EXPECT_EQ(touches, 1);
}

TEST(Flee, RunsStraightAwayAndStopsAtItsDistance) {
  Game game(steered_by("{ do = 'flee', within = 10 }"));
  game.add_target({});
  game.spawn({{3, 4}});
  game.run(second);
  EXPECT_LT(length(game.velocities()[0] - Vec{1.8F, 2.4F}), 1e-3);
  game.run(4 * second);
  EXPECT_LT(game.farthest_from({6, 8}), 0.01);
}

TEST(Flee, GoesAlongAWallToACornerAndRestsThere) {
  Game game(room(10) + steered_by("'flee'"));
  game.add_target({});
  game.spawn({{3, 0}});
  game.run(12 * second);
  EXPECT_GT(game.nearest_to({}), 12.5);
  EXPECT_EQ(game.fastest(), 0);
}

class EveryAttack : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Behaviours, EveryAttack,
                         testing::Values("'angle'", "'random_angle'", "'surround'", "'ring'",
                                         "'intercept'", "{ do = 'offset', strike = 6 }",
                                         "'seek', 'avoid_walls'"),
                         [](const auto& test) { return std::to_string(test.index); });

// Wherever plain seek can get to the target, so can they.
TEST_P(EveryAttack, ReachesTheTargetAmongRandomWalls) {
  for_many_seeds(10, [](uint64_t seed) {
    const auto touchers = [&](const std::string& steer, int ticks) {
      internal::Random random = draws(seed);
      Game game(room(24) + steered_by(steer, "speed = 5"));
      add_random_walls(game, random, 14);
      const auto free_place = [&] {
        Vec place;
        do {
          place = draw_in(random, 22);
        } while (wall_distance_oracle(game.world, place) < 0.8);
        return place;
      };
      game.add_target(free_place());
      game.spawn({free_place(), free_place(), free_place(), free_place()});
      // Each goes as it touches, so that none is in another's way.
      game.run_until(ticks, [&] {
        for (const Event& event : game.events_of(BESET_EVENT_TOUCH)) {
          require(game.world.remove({&event.enemy, 1}));
        }
        return game.world.enemy_count() == 0;
      });
      return 4 - game.world.enemy_count();
    };
    EXPECT_GE(touchers(GetParam(), 60 * second), touchers("'seek'", 20 * second)) << GetParam();
  });
}

TEST_P(EveryAttack, ComesToRestInAPile) {
  const lab::Metrics pile = play_text(
      "format = 1\nrun.seconds = 45\ntarget = {}\n"
      "spawn = { enemy = 'grunt', count = 100, area = { min = [-20, -20], max = [20, 20] } }\n" +
      steered_by(GetParam()));
  EXPECT_LT(pile.jitter, 0.02) << GetParam();
  EXPECT_LT(pile.overlap_p99, 0.1) << GetParam();
  EXPECT_LT(pile.mean_distance, 4.5) << GetParam();
}

}  // namespace
}  // namespace beset::test
