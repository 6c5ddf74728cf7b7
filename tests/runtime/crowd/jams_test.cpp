// Every enemy that has a way to its target gets there, in about the time that the way takes.
#include "support/jam_scenes.h"
#include "support/random_siege.h"
#include "support/support.h"

namespace beset::test {
namespace {

class JamScenes : public testing::TestWithParam<size_t> {};

TEST_P(JamScenes, EndInTimeHoweverTheyAreTurnedMirroredAndScaled) {
  const JamScene& scene = jam_scenes()[GetParam()];
  for (uint64_t seed = 0; seed < (BESET_IS_SANITIZED ? 2 : 20); ++seed) {
    EXPECT_LE(scene.play(seed, scene.seconds, {}), scene.seconds) << "seed " << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Jams, JamScenes, testing::Range(size_t{0}, jam_scenes().size()),
                         [](const auto& each) { return jam_scenes()[each.param].name; });

TEST(Pouring, DoorsPassMostOfWhatPackedLanesWould) {
  constexpr int seeds = 4;
  for (const float width : {1.2F, 2.0F, 3.0F, 4.0F, 8.0F}) {
    float share = 0;
    for (uint64_t seed = 0; seed < seeds; ++seed) {
      const DoorFlow flow = flow_through_door(width, seed);
      share += flow.share / seeds;
      EXPECT_LT(flow.overlap, 0.02) << width;
    }
    EXPECT_GE(share, width < 3 ? 0.65 : 0.8) << width;
  }
}

void expect_none_stuck_and_few_late(uint64_t levels,
                                    decltype(play_random_siege)* play = play_random_siege) {
  SiegeResult all;
  for (uint64_t seed = 0; seed < levels; ++seed) {
    const SiegeResult siege = play(seed, {});
    EXPECT_EQ(siege.stuck, 0) << siege.account;
    all.with_a_way += siege.with_a_way;
    all.late += siege.late;
  }
  fmt::print("{} levels: {} enemies had a way, and {} were late\n", levels, all.with_a_way,
             all.late);
  EXPECT_LE(all.late, all.with_a_way / 100);
}

TEST(RandomSieges, LeaveNoneStuckAndFewLate) {
  expect_none_stuck_and_few_late(BESET_IS_SANITIZED ? 40 : 200);
}

TEST(RandomSieges, LeaveNoneStuckInRareCases) {
  constexpr uint64_t door_that_a_larger_kind_misses = 331;
  constexpr uint64_t body_that_rocks_in_a_door = 1513;
  constexpr uint64_t queue_behind_a_lay_by = 2035;
  constexpr uint64_t nook_with_a_lone_node = 2657;
  constexpr uint64_t nook_at_a_tile_edge = 4885;
  constexpr uint64_t flanker_between_two_legs = 10664;
  for (const uint64_t seed :
       {door_that_a_larger_kind_misses, body_that_rocks_in_a_door, queue_behind_a_lay_by,
        nook_with_a_lone_node, nook_at_a_tile_edge, flanker_between_two_legs}) {
    const SiegeResult siege = play_random_siege(seed);
    EXPECT_EQ(siege.stuck, 0) << siege.account;
  }
}

// ./dev release-check runs it.
TEST(RandomSieges, DISABLED_LikewiseOn2000Levels) { expect_none_stuck_and_few_late(2000); }

TEST(RandomSieges, LeaveNoneStuckAndFewLateWithStoreys) {
  expect_none_stuck_and_few_late(BESET_IS_SANITIZED ? 6 : 40, play_siege_with_storeys);
}

TEST(RandomSieges, DISABLED_LikewiseOn1000LevelsWithStoreys) {
  expect_none_stuck_and_few_late(1000, play_siege_with_storeys);
}

// Those behind the wall never see the player, or forget it, and stand idle in the pile.
TEST(Piles, OneWithSensesComesToRestRoundAWall) {
  Game game(R"(wall = { box = { min = [3, -3], max = [4, 3] } }
    enemy.grunt.senses.sight = 60)");
  game.add_target({0, 0});
  game.spawn(block({-18.5F, -18.5F}, 20, 400, 2));
  game.run(40 * second);
  const std::vector<Vec> velocities = game.velocities();
  EXPECT_LT(std::ranges::count_if(velocities, [](Vec own) { return length(own) > 0.4F; }), 20);
}

TEST(Obstructions, APetIsGoneRoundHoweverLongTheWay) {
  Game game(R"(world.bounds = { min = [-10, -10], max = [10, 100] }
    wall = [{ box = { min = [0, -10], max = [1, -1] } }, { box = { min = [0, 1], max = [1, 97] } }]
    enemy.grunt.speed = 10)");
  game.add_target({6, 0});
  game.add_target({0.5F, 0}, "pet");
  game.spawn({{-6, 0}});
  EXPECT_LT(game.run_until(40 * second, [&] { return game.nearest_to({6, 0}) < 1.05F; }),
            25 * second);
}

TEST(Obstructions, TheDoorIsTakenAgainOnceThePetHasLeftIt) {
  Game game(R"(world.bounds = { min = [-10, -10], max = [10, 100] }
    wall = [{ box = { min = [0, -10], max = [1, -1] } }, { box = { min = [0, 1], max = [1, 97] } }]
    enemy.grunt = {})");
  game.add_target({6, 0});
  const Target pet = game.add_target({0.5F, 0}, "pet");
  game.spawn({{-3, 0}});
  game.run(4 * second);
  ASSERT_GT(game.positions()[0].y, 3);
  game.run_moving(pet, {4, -4}, second);
  EXPECT_LT(game.run_until(40 * second, [&] { return game.nearest_to({6, 0}) < 1.05F; }),
            10 * second);
}

TEST(Obstructions, APlayerBehindAPetInTheOnlyDoorIsPassedOver) {
  Game game(R"(world.bounds = { min = [-25, -10], max = [10, 10] }
    wall = [{ box = { min = [0, -10], max = [1, -0.6] } }, { box = { min = [0, 0.6], max = [1, 10] } }]
    enemy.grunt = {})");
  game.add_target({4, 0});
  game.add_target({-22, 0});
  game.add_target({0.5F, 0}, "pet");
  game.spawn(block({-6, -2}, 4, 16));
  game.run(20 * second);
  EXPECT_LT(game.farthest_from({-22, 0}), arrival_distance(16));
}

TEST(MakingWay, OneThatHoldsADeadEndBacksOutOfIt) {
  Game game(R"(world.bounds = { min = [-12, -8], max = [25, 8] }
    wall = [{ box = { min = [0, -8], max = [25, -0.5] } }, { box = { min = [0, 0.5], max = [25, 8] } }]
    enemy = { grunt.radius = 0.4, guard = { radius = 0.4, steer = "hold" } })");
  game.add_target({23, 0});
  game.spawn(block({-8, -2}, 2, 5));
  game.spawn({{7, 0}}, 1);
  const auto is_touched = [&] {
    const std::vector<Vec> places = game.positions();
    return std::ranges::any_of(std::span(places).first(5), [](Vec place) { return place.x > 22; });
  };
  EXPECT_LT(game.run_until(60 * second, is_touched), 40 * second);
}

TEST(MakingWay, ACorneredCrowdInFlightComesToRest) {
  const lab::Metrics metrics = play_text(R"(format = 1
    run.seconds = 30
    wall.line = [[-8, -8], [8, -8], [8, 8], [-8, 8], [-8, -8]]
    enemy.runner.steer = "flee"
    spawn = { enemy = "runner", count = 30, area = { min = [0, -6], max = [7, 6] } }
    target.at = [-4, 0])");
  EXPECT_LT(metrics.jitter.value_or(1), 0.05);
}

TEST(WalkingChoice, PassesOverABetterKindThatIsWalledInUntilItIsLetOut) {
  Game game("enemy.grunt.hunts = ['berry', 'player']");
  const std::array corners{Vec3{-2, -2, 0}, Vec3{2, -2, 0}, Vec3{2, 2, 0}, Vec3{-2, 2, 0},
                           Vec3{-2, -2, 0}};
  WallDef def;
  def.shape = BESET_SHAPE_LINE;
  def.points = corners.data();
  def.point_count = corners.size();
  Wall pen{};
  require(game.world.add_wall(def, &pen));
  game.add_wall(BESET_SHAPE_LINE, {{30, 0}, {30, 1}});
  const Target berry = game.add_target({}, "berry");
  const Target player = game.add_target({-20, 0});
  game.spawn({{-6, 0}});
  game.run(2 * second);
  game.run(8 * second, [&] { ASSERT_TRUE(same(game.targets()[0], player)); });
  require(game.world.remove_wall(pen));
  game.run(second);
  EXPECT_TRUE(same(game.targets()[0], berry));
}

TEST(WalkingChoice, WithinStaysAStraightDistance) {
  Game game(
      "wall.line = [[0, -20], [0, 20]]\nenemy.grunt.hunts = [{ kind = 'berry', within = 5 }, "
      "'player']");
  const Target berry = game.add_target({2, 0}, "berry");
  game.add_target({-10, 0});
  game.spawn({{-2, 0}});
  game.run(second / 2);
  EXPECT_TRUE(same(game.targets()[0], berry));
}

TEST(SlowTicks, PilesRestAndInterpolationSpansTheWholeTick) {
  for (const int rate : {10, 15, 20}) {
    Game game(fmt::format("world.tick_rate = {}\nenemy.grunt.speed = 4", rate));
    game.add_target({});
    game.spawn(block({5, -8}, 10, 100, 1.6F));
    game.run(rate);
    const std::vector<Vec> before = game.positions();
    game.run(1);
    for (size_t index = 0; const Vec place : game.positions(0)) {
      ASSERT_LT(length(place - before[index++]), 1e-5) << rate;
    }
    game.run(30 * rate);
    EXPECT_LT(game.overlaps().back(), 0.05) << rate;
    EXPECT_LT(game.farthest_from({}), arrival_distance(100)) << rate;
  }
}

}  // namespace
}  // namespace beset::test
