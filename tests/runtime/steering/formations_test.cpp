// ring, stand_off, patrol and cross.
#include "support/support.h"

namespace beset::test {
namespace {

using testing::DoubleNear;
using testing::Each;

bool all_have(const Game& game, beset_flags flag) {
  return game.count_with(flag) == static_cast<int>(game.world.enemy_count());
}

int run_until_formed(Game& game) {
  return game.run_until(40 * second, [&] { return game.count_with(BESET_FLAG_FORMED) > 0; });
}

TEST(Ring, FormsEvenlyWaitsAndChargesTogether) {
  Game game(steered_by("{ do = 'ring', radius = 8, wait = 2 }"));
  game.add_target({});
  game.spawn(block({-25, 0}, 4, 12));
  game.run_until(40 * second, [&] {
    EXPECT_GT(game.nearest_to({}), 7.5);
    return game.count_with(BESET_FLAG_FORMED) > 0;
  });
  EXPECT_TRUE(all_have(game, BESET_FLAG_FORMED));
  game.run(2 * second - 1);
  EXPECT_THAT(bearing_gaps(game.positions()), Each(DoubleNear(30, 0.1)));
  EXPECT_NEAR(game.nearest_to({}), 8, 0.01);
  EXPECT_NEAR(game.farthest_from({}), 8, 0.01);
  game.run(second + 1);
  EXPECT_NEAR(game.nearest_to({}), 5.1, 0.1);
  EXPECT_NEAR(game.farthest_from({}), game.nearest_to({}), 0.01);
}

TEST(Ring, FollowsTheTargetOrStaysWhereItFormed) {
  for (const bool follows : {true, false}) {
    Game game(steered_by(fmt::format("{{ do = 'ring', wait = 99, follow = {} }}", follows)));
    const Target target = game.add_target({});
    game.spawn(block({-12, 0}, 3, 6));
    run_until_formed(game);
    game.run_moving(target, {1, 0}, 3 * second);
    const Vec centre{follows ? 3.0F : 0.0F, 0};
    EXPECT_NEAR(game.nearest_to(centre), 6, 0.1);
    EXPECT_NEAR(game.farthest_from(centre), 6, 0.1);
  }
}

TEST(Ring, ClosesTheGapsThatDeathsLeave) {
  Game game(steered_by("{ do = 'ring', timeout = 999, wait = 99 }"));
  game.add_target({});
  const std::vector<Enemy> enemies = game.spawn(block({-15, 0}, 4, 12));
  game.run(4 * second);
  require(game.world.remove(std::span(enemies).first(4)));
  EXPECT_LT(run_until_formed(game), 8 * second);
  game.run(second);
  EXPECT_THAT(bearing_gaps(game.positions()), Each(DoubleNear(45, 0.1)));
}

TEST(Ring, FormsBesideWallsAndWhenCrowdedWithoutItsTimeOut) {
  for (const auto& [walls, count] :
       {std::pair("wall.box = { min = [1, -30], max = [30, 30] }\n", 10),
        {"world.bounds = { min = [-40, -1], max = [1, 40] }\n", 5},
        {"wall.circle = { center = [0, 6], radius = 2 }\n", 12},
        {"", 150}}) {
    Game game(walls + steered_by("{ do = 'ring', timeout = 999 }"));
    game.add_target({});
    game.spawn(block({-30, 0}, 10, count));
    EXPECT_LT(run_until_formed(game), 30 * second) << walls;
    EXPECT_GT(game.nearest_to({}), 3) << walls;
  }
}

TEST(Ring, TimesOutWhenOneCanNeverCome) {
  Game game("wall.line = [[20, -2], [24, -2], [24, 2], [20, 2], [20, -2]]\n" +
            steered_by("{ do = 'ring', timeout = 7 }"));
  game.add_target({});
  game.spawn({{-8, 0}, {-8, 2}, {22, 0}});
  EXPECT_NEAR(run_until_formed(game), 7.15 * second, 0.15 * second);
}

TEST(Ring, EachGroupHasItsOwnAndAGroupCanMixKinds) {
  Game game(
      "enemy.a.steer = [{ do = 'ring', wait = 99 }]\nenemy.b.steer = [{ do = 'ring', wait = 99 }]");
  game.add_target({});
  require(game.world.set_group(game.spawn(block({-10, 0}, 2, 2), 0), 7));
  require(game.world.set_group(game.spawn(block({-10, 4}, 3, 3), 1), 7));
  require(game.world.set_group(game.spawn(block({-90, 0}, 2, 4), 0), 8));
  game.run(12 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_FORMED), 5);
  std::vector<Vec> near = game.positions();
  near.resize(5);
  EXPECT_THAT(bearing_gaps(near), Each(DoubleNear(72, 0.1)));
}

// How many stand nearest each post, by its number.
std::vector<int> holders(const Game& game, int posts) {
  std::vector<int> counts(static_cast<size_t>(posts));
  for (const Vec place : game.positions()) {
    ++counts[static_cast<size_t>(std::lround((degrees_of(place) + 360) * posts / 360) % posts)];
  }
  return counts;
}

TEST(StandOff, TakesPostsEvery45DegreesWithoutCrossingTheTarget) {
  Game game(steered_by("'stand_off'"));
  game.add_target({});
  game.spawn(block({-20, 0}, 3, 8));
  game.run(16 * second, [&] { ASSERT_GT(game.nearest_to({}), 7.5); });
  for (size_t index = 0; const Vec place : game.positions()) {
    EXPECT_NEAR(std::remainder(degrees_of(place), 45), 0, 0.1);
    EXPECT_NEAR(length(place), 8, 0.01);
    EXPECT_NEAR(degrees_between(Vec{} - place, game.facings()[index++]), 0, 0.1);
  }
  EXPECT_THAT(holders(game, 8), Each(1));
}

TEST(StandOff, SharesPostsEvenlyRestsAndEvensOutAfterDeaths) {
  Game game(steered_by("{ do = 'stand_off', posts = 5, distance = 10 }"));
  game.add_target({});
  const std::vector<Enemy> enemies = game.spawn(block({-25, 0}, 5, 22));
  game.run(25 * second);
  EXPECT_THAT(holders(game, 5), testing::UnorderedElementsAre(4, 4, 4, 5, 5));
  EXPECT_LT(game.fastest(), 0.01);
  const std::vector<Vec> places = game.positions();
  for (size_t index = 0; index < places.size(); ++index) {
    if (places[index].x > 9) {
      require(game.world.remove({&enemies[index], 1}));
    }
  }
  game.run(20 * second, [&] { ASSERT_GT(game.nearest_to({}), 9); });
  EXPECT_THAT(holders(game, 5), Each(testing::AnyOf(3, 4)));
}

TEST(StandOff, LeavesOutPostsInWalls) {
  Game game("wall.box = { min = [1, -30], max = [30, 30] }\n" + steered_by("'stand_off'"));
  game.add_target({});
  game.spawn(block({-20, 0}, 3, 10));
  game.run(15 * second);
  EXPECT_THAT(holders(game, 8), testing::ElementsAre(0, 0, 2, 2, 2, 2, 2, 0));
  EXPECT_GT(game.nearest_to({}), 7.5);
}

TEST(Formations, InACorridorTheyKeepToTheirOwnSide) {
  for (const char* steer : {"'stand_off'", "{ do = 'ring', wait = 99 }"}) {
    Game game("world.bounds = { min = [-30, -1.5], max = [30, 1.5] }\n" + steered_by(steer));
    game.add_target({});
    game.spawn(block({-25, -0.6F}, 2, 4));
    game.run(30 * second, [&] { ASSERT_GT(game.nearest_to({}), 3.5) << steer; });
    EXPECT_TRUE(all_have(game, BESET_FLAG_ARRIVED)) << steer;
  }
}

TEST(Formations, APlaceThatIsNearerAnotherPlayerCausesNoFlicker) {
  for (const char* steer : {"'stand_off'", "{ do = 'ring', wait = 99 }", "'offset'"}) {
    Game game(steered_by(steer));
    game.add_target({});
    game.add_target({4, 0.5F});
    game.spawn(block({-20, 0}, 3, 8));
    game.run(1);
    const std::vector<Target> first = game.targets();
    game.run(30 * second,
             [&] { ASSERT_TRUE(std::ranges::equal(game.targets(), first, same)) << steer; });
  }
}

TEST(Ring, ByDefaultAllowsTheTimeThatARouteTakes) {
  Game game("wall.box = { min = [-9, -40], max = [-8, 40] }\n" + steered_by("'ring'"));
  game.add_target({});
  game.spawn(block({-13, 0}, 3, 6));
  EXPECT_LT(run_until_formed(game), 40 * second);
  EXPECT_LT(game.farthest_from({}), 6.6);
}

TEST(Patrol, GathersInItsQuadrantHuntsAnIntruderAndByOptionReturns) {
  for (const bool returns : {false, true}) {
    Game game(room(20) + steered_by(fmt::format("{{ do = 'patrol', return = {} }}", returns)));
    const Target target = game.add_target({15, -15});
    game.spawn({{-1, -1}, {-18, 3}, {2, 19}});
    game.run(8 * second);
    EXPECT_LT(game.nearest_to({-10, -10}) + game.nearest_to({-10, 10}) + game.nearest_to({10, 10}),
              0.01);
    require(game.world.teleport_target(target, {2, 2, 0}));
    game.run(5 * second);
    EXPECT_EQ(game.count_with(BESET_FLAG_PURSUING), 1);
    EXPECT_LT(game.nearest_to({2, 2}), 1.05);
    require(game.world.teleport_target(target, {15, -15, 0}));
    game.run(10 * second);
    EXPECT_LT(length(game.positions()[2] - (returns ? Vec{10, 10} : Vec{15, -15})), 1.05);
  }
}

TEST(Patrol, FindsItsWayToAGivenZoneWhoseCentreIsInAWallAndHoldsOtherBehavioursBack) {
  Game game(
      room(30) +
      "wall = [{ box = { min = [-1, -30], max = [1, 20] } }, { circle = { center = [20, 0], radius "
      "= 2 } }]\n" +
      steered_by("'surround', { do = 'patrol', columns = 3, rows = 1, zone = 2 }", "speed = 6"));
  game.add_target({-20, -20});
  game.spawn(block({-20, 0}, 3, 6));
  game.run(20 * second);
  EXPECT_LT(game.farthest_from({20, 0}), 5);
  EXPECT_TRUE(all_have(game, BESET_FLAG_ARRIVED));
}

TEST(Cross, ComesInFromOutsideIgnoresTheTargetAndLeavesWithAnEvent) {
  Game game(room(10) + steered_by("'cross'"));
  game.add_target({});
  const std::vector<Enemy> enemies = game.spawn({{-16, 4}, {13, -3}});
  game.run(second / 2);
  EXPECT_TRUE(all_have(game, BESET_FLAG_OUTSIDE));
  game.run(4 * second);
  EXPECT_EQ(game.velocities(), (std::vector<Vec>{{3, 0}, {-3, 0}}));
  EXPECT_EQ(game.count_with(BESET_FLAG_OUTSIDE), 0);
  // 23.5 at speed 3, until the whole body is out.
  EXPECT_NEAR(game.run_until(9 * second, [&] { return game.world.enemy_count() == 1; }),
              (23.5 / 3 - 4.5) * second, 6);
  ASSERT_EQ(game.events_of(BESET_EVENT_EXIT).size(), 1);
  EXPECT_EQ(game.events_of(BESET_EVENT_EXIT)[0].enemy.slot, enemies[1].slot);
  EXPECT_FALSE(game.world.alive(enemies[1]));
}

TEST(Cross, WrapsOrTurnsAtTheEdgeOfATargetsView) {
  for (const char* edge : {"wrap", "turn"}) {
    Game game(steered_by(fmt::format("{{ do = 'cross', angle = 90, edge = '{}' }}", edge)));
    TargetDef def;
    def.position = {0, 100, 0};
    def.has_view = 1;
    def.view_min = {-8, -6, 0};
    def.view_max = {8, 6, 0};
    Target target{};
    require(game.world.add_target(def, &target));
    game.spawn({{3, 100}});
    Box visited{{3, 100}, {3, 100}};
    int backwards = 0;
    game.run(20 * second, [&] {
      const Vec place = game.positions()[0];
      visited = visited.joined({place, place});
      backwards += game.velocities()[0].y < 0 ? 1 : 0;
      ASSERT_LT(length(place - game.positions(0)[0]), 0.051);
    });
    const bool wraps = edge == std::string("wrap");
    EXPECT_LT(length(visited.high - Vec{3, wraps ? 106.5F : 105.5F}), 0.15);
    EXPECT_LT(length(visited.low - Vec{3, wraps ? 93.5F : 94.5F}), 0.15);
    EXPECT_EQ(backwards == 0, wraps);
  }
}

TEST(Cross, GoesRoundAWallAndBackToItsLine) {
  Game game(room(20) + "wall.box = { min = [-8, -4], max = [-6, 4] }\n" + steered_by("'cross'"));
  game.spawn({{-15, 1}});
  EXPECT_LT(game.run_until(15 * second, [&] { return game.positions()[0].x > 11; }), 15 * second);
  EXPECT_NEAR(game.positions()[0].y, 1, 0.3);
}

TEST(Cross, TurnsOnItsLineOrLeavesAtALevelsOuterWall) {
  for (const std::string edge : {"turn", "leave"}) {
    Game game(room(20) + "wall.line = [[-19, -19], [19, -19], [19, 19], [-19, 19], [-19, -19]]\n" +
              steered_by("{ do = 'cross', edge = '" + edge + "' }"));
    game.spawn({{-15, 3}});
    float farthest = 0;
    game.run(20 * second, [&] {
      for (const Vec place : game.positions()) {
        ASSERT_EQ(place.y, 3);
        farthest = std::max(farthest, place.x);
      }
    });
    EXPECT_GT(farthest, 17.9);
    EXPECT_EQ(game.world.enemy_count(), edge == "turn" ? 1 : 0);
    EXPECT_TRUE(edge == "leave" || game.positions()[0].x < 0);
  }
}

}  // namespace
}  // namespace beset::test
