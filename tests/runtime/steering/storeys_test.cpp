// What works on the flat works on a surface.
#include <set>

#include "support/surface_game.h"

namespace beset::test {
namespace {

constexpr Vec on_gallery{0, 0, 3};

int count_upstairs(const Game& game) {
  return static_cast<int>(
      std::ranges::count_if(game.positions(), [](Vec place) { return place.z > 2.99F; }));
}

class StoreyTactics : public testing::TestWithParam<const char*> {};

TEST_P(StoreyTactics, BringAHordeUpstairs) {
  SurfaceGame game(hall_with_gallery(), person_text(fmt::format("steer = [{}]", GetParam())));
  game.add_target(on_gallery);
  game.spawn(block({-4, -3}, 8, 40));
  game.run_until(30 * second,
                 [&] { return count_upstairs(game) == 40 && game.farthest_from(on_gallery) < 6; });
  EXPECT_LT(game.farthest_from(on_gallery), 6);
  EXPECT_EQ(count_upstairs(game), 40);
}

INSTANTIATE_TEST_SUITE_P(Each, StoreyTactics,
                         testing::Values("'seek'", "'seek', 'flank'", "'surround'", "'encircle'",
                                         "'intercept'", "'offset'", "'ring'",
                                         "{ do = 'stand_off', distance = 2 }",
                                         "'seek', 'separate', 'avoid_walls'",
                                         "'seek', 'wander', 'spread'"));

TEST(Storeys, ALeashLetsThemTakeStairsThatLieOutsideIt) {
  Slabs tower;
  tower.add({-30, -20, 0}, {20, 20, 0}).add({-2, -2, 3}, {2, 2, 3});
  tower.add({-36, -2, 3}, {-30, 2, 0}).add({-38, -2, 3}, {-36, 6, 3});
  tower.add({-36, 3, 3}, {0, 6, 3}).add({-2, 2, 3}, {0, 3, 3});
  SurfaceGame game(tower, person_text("leash = 20"));
  game.add_target(on_gallery);
  game.spawn(block({-4, -3}, 4, 12));
  EXPECT_LT(game.seconds_until_all_near(on_gallery, 2.9F, 40), 30);
}

TEST(Storeys, SurroundAndEncircleTakeTheOtherStairsToo) {
  for (const auto& [tactic, fewest, most] :
       {std::tuple("seek", 0, 0), {"surround", 8, 22}, {"encircle", 8, 22}}) {
    SurfaceGame game(hall_with_gallery(), person_text(fmt::format("steer = '{}'", tactic)));
    game.add_target(on_gallery);
    game.spawn(block({-14, -5}, 6, 30));
    std::set<size_t> by_east;
    game.run(20 * second, [&] {
      for (size_t index = 0; const Vec place : game.positions()) {
        if (place.x > 8 && place.z > 1) {
          by_east.insert(index);
        }
        ++index;
      }
    });
    EXPECT_GE(by_east.size(), fewest) << tactic;
    EXPECT_LE(by_east.size(), most) << tactic;
    EXPECT_LT(game.farthest_from(on_gallery), 4) << tactic;
  }
}

// The room has one door.
TEST(Storeys, SurroundLeavesNoWideGapRoundAPlayerInAnUpstairsRoom) {
  double widest = 0;
  for (int seed = 1; seed <= (BESET_IS_SANITIZED ? 2 : 10); ++seed) {
    SurfaceGame game(hall_with_gallery(false),
                     fmt::format("world.seed = {}\n", seed) + person_text(R"(steer = 'surround'
      [[wall]]
      line = [[-3, 6, 3], [-3, 1, 3]]
      [[wall]]
      line = [[-3, -0.5, 3], [-3, -6, 3]])"));
    const Vec player{2.5F, 0, 3};
    game.add_target(player);
    game.spawn(block({4, -2}, 4, 12));
    game.run(25 * second);
    EXPECT_LT(game.farthest_from(player), 2.5F) << seed;
    widest = std::max(widest, bearing_gaps(game.positions(), player).back());
  }
  fmt::print("the widest gap is {:.0f} degrees\n", widest);
  EXPECT_LE(widest, 100);
}

TEST(Storeys, TheNearerTargetIsTheOneWithTheShorterWalk) {
  SurfaceGame game(hall_with_gallery(), person_text("speed_scale = 0.01"));
  game.add_target(on_gallery);
  const Target far = game.add_target({12, 0, 0});
  game.spawn({{}});
  game.run(2 * second);
  EXPECT_TRUE(same(game.targets()[0], far));
}

TEST(Storeys, APlayerWhoJumpsOrStandsOnACrateIsStillHunted) {
  // The crate is a hole in the gallery, whose top is no part of the surface.
  Slabs ground = Slabs()
                     .add({-16, -6, 0}, {16, 6, 0})
                     .add({-16, 6, 0}, {-13, 9, 0})
                     .add({-13, 6.5F, 0}, {-7, 9, 3})
                     .add({-7, 6, 3}, {-4, 9, 3});
  ground.add({-8, 1, 3}, {8, 6, 3})
      .add({-8, -6, 3}, {8, -1, 3})
      .add({-8, -1, 3}, {-1, 1, 3})
      .add({1, -1, 3}, {8, 1, 3});
  for (const bool has_top : {false, true}) {
    SurfaceGame game(has_top ? ground.add({-1, -1, 4}, {1, 1, 4}) : ground);
    const Target player = game.add_target({0, 0, 4});
    game.spawn(block({-2, -2}, 4, 8));
    EXPECT_LT(game.seconds_until_all_near({0, 0, 4}, 2.7F), 12) << has_top;
    int tick = 0;
    game.run(4 * second, [&] {
      const float phase = static_cast<float>(++tick % 40) / 40;
      require(game.world.move_target(player, {6, -4, 3 + 10 * phase * (1 - phase)}));
    });
    EXPECT_LT(game.farthest_from({6, -4, 3}), 2.5F) << has_top;
  }
}

TEST(Storeys, AnArcherOnASlopeComesWithinItsReachInSpace) {
  SurfaceGame game(Slabs().add({0, 0, 0}, {30, 4, 24}), person_text("reach = 8"));
  game.add_target({28, 2, 22.4F});
  game.spawn({{1, 2, 0.8F}});
  game.run(8 * second);
  EXPECT_NEAR(game.nearest_to({28, 2, 22.4F}), 8.8, 0.1);
  EXPECT_EQ(game.count_with(BESET_FLAG_IN_REACH), 1);
}

TEST(Storeys, AnArcherClimbsOnUntilItSeesOverTheTopOfAStair) {
  SurfaceGame game(
      Slabs().add({-9, 0, 0}, {0, 4, 0}).add({0, 0, 0}, {3, 4, 3}).add({3, 0, 3}, {12, 4, 3}),
      person_text("reach = 9"));
  game.add_target({9, 2, 3});
  game.spawn({{-8, 2, 0}});
  game.run(8 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_IN_REACH), 1);
}

const std::string giant_text = "world.floor_gap = 1.8\n[enemy.giant]\nradius = 2.5\nspeed = 3\n";

// At 45 degrees, their feet differ in height by as much as they are apart from above.
TEST(Storeys, GiantsOnASlopeKeepApartAndStrikeFromWhereTheyTouch) {
  for (const float direction : {1.0F, -1.0F}) {
    SurfaceGame game(Slabs().add({0, 0, 0}, {60, 5.2F, 60}),
                     giant_text + "attack = { range = 0.2 }");
    const auto at = [&](float along) {
      return Vec{30 + direction * along, 2.6F, 30 + direction * along};
    };
    game.add_target(at(10));
    game.spawn({at(-5), at(-15)});
    size_t attacks = 0;
    game.run(12 * second, [&] { attacks += game.events_of(BESET_EVENT_STRIKE).size(); });
    const std::vector<Vec> feet = game.positions();
    EXPECT_NEAR(std::abs(feet[0].x - at(10).x), 3, 0.25) << direction;
    EXPECT_NEAR(std::abs(feet[0].x - feet[1].x), 5.2, 0.4) << direction;
    EXPECT_GT(attacks, 0U) << direction;
  }
}

// The floor goes on under the ramp from where there is headroom, and its edge there is in plain
// sight of a wide body's flood, round the ramp's sides.
TEST(Storeys, AGiantGoesUpAndDownARampThatHasAFloorUnderIt) {
  Slabs ground;
  ground.add({-20, -20, 0}, {0, 20, 0})
      .add({0, -10, 0}, {24, 10, 16})
      .add({2.7F, -10, 0}, {30, 10, 0});
  ground.add({0, -20, 0}, {30, -10.1F, 0}).add({0, 10.1F, 0}, {30, 20, 0});
  ground.add({2.7F, -10.1F, 0}, {30, -10, 0}).add({2.7F, 10, 0}, {30, 10.1F, 0});
  const Vec foot{-12, 0, 0};
  const Vec top{18, 0, 12};
  for (const auto& [from, to] : {std::pair(foot, top), {top, foot}}) {
    SurfaceGame game(ground, giant_text);
    game.add_target(to);
    game.spawn({from});
    EXPECT_LT(game.seconds_until_all_near(to, 4), 10) << from.x;
  }
}

TEST(Storeys, GiantsPassOverEachOtherOnFloorsThatAreNearerThanTheyAreWide) {
  SurfaceGame game(Slabs().add({0, 0, 0}, {40, 5.2F, 0}).add({0, 0, 3}, {40, 5.2F, 3}),
                   giant_text + "[enemy.statue]\nradius = 2.5\nsteer = 'hold'");
  game.add_target({37, 2.6F, 3});
  game.spawn({{3, 2.6F, 3}});
  game.spawn({{20, 2.6F, 0}}, 1);
  game.run(12 * second);
  EXPECT_NEAR(game.positions()[0].x, 34, 0.25);
  EXPECT_EQ(game.positions()[1].x, 20);
}

TEST(Storeys, AStateSeesUpAStairButNotThroughAFloor) {
  const auto sees = [](Vec from, Vec player) {
    SurfaceGame game(
        hall_with_gallery(),
        person_text(
            "steer = 'hold'\nstate.a.next = { when = 'in_sight', to = 'b' }\nstate.b = {}"));
    game.add_target(player);
    game.spawn({from});
    game.run(12);
    return game.states()[0] == 1;
  };
  EXPECT_TRUE(sees({-14, 8, 0}, {-6, 8, 3}));
  EXPECT_FALSE(sees({1, 0, 0}, on_gallery));
}

TEST(Storeys, ACowardFleesDownTheStairsAndAGuardKeepsItsOwnStorey) {
  SurfaceGame game(hall_with_gallery(false), person_text(R"(steer = 'flee'
    [enemy.guard]
    hunts = 'thief'
    steer = { do = 'patrol', columns = 1, rows = 1, min = [0, -4], max = [8, 0] })"));
  game.add_target({-3, 3, 3});
  game.spawn({{-5.5F, 5, 3}});
  game.spawn({{-6, -4, 3}, {-6, -4, 0}}, 1);
  game.run(8 * second);
  EXPECT_EQ(game.positions()[0].z, 0);
  EXPECT_LT(length(game.positions()[1] - Vec{4, -2, 3}), 0.6F);
  EXPECT_LT(length(game.positions()[2] - Vec{4, -2, 0}), 0.6F);
}

TEST(Storeys, WavesAndLeashesUseOnlyGroundThatHasAWayToTheTarget) {
  const Slabs ground = hall_with_gallery().add({-16, -6, 7}, {16, 6, 7});
  SurfaceGame game(ground,
                   person_text("speed_scale = 0\nleash = 14\n[[wave]]\nenemy = 'grunt'\ncount = "
                               "60\ndistance = [4, 10]"));
  const Target player = game.add_target(on_gallery);
  game.run(second);
  ASSERT_EQ(game.world.enemy_count(), 60U);
  EXPECT_GT(count_upstairs(game), 10);
  EXPECT_LT(count_upstairs(game), 50);
  require(game.world.teleport_target(player, {-15, 0, 0}));
  game.run(second);
  for (const Vec place : game.positions()) {
    EXPECT_LT(ground.distance_to(place), 1e-4F);
    EXPECT_LT(place.z, 3.01F) << "the roof has no stairs";
    EXPECT_LT(length(place - Vec{-15, 0, 0}), 14.5F);
  }
}

}  // namespace
}  // namespace beset::test
