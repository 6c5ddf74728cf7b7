#include "support/support.h"

namespace beset::test {
namespace {

void shove(Game& game, Enemy enemy, Vec impulse) {
  const Vec3 given = outer(impulse);
  require(game.world.knock({&enemy, 1}, &given));
}

TEST(Knocks, GoTheirSpeedOverTheDragWhateverTheTopSpeedAndLessWithMass) {
  Game game("enemy.light = { speed = 1 }\nenemy.heavy = { mass = 4, knock_drag = 4 }");
  shove(game, game.spawn({{}})[0], {40, 0});
  shove(game, game.spawn({{0, 9}}, 1)[0], {40, 0});
  EXPECT_EQ(game.velocities(), (std::vector<Vec>{{40, 0}, {10, 0}}));
  game.run(3 * second);
  EXPECT_NEAR(game.positions()[0].x, 5, 0.02);
  EXPECT_NEAR(game.positions()[1].x, 2.5, 0.02);
  EXPECT_EQ(game.count_with(BESET_FLAG_KNOCKED), 0);
}

TEST(Knocks, At50ASecondOrFarMoreTakeNobodyThroughAThinWall) {
  for (const char* world :
       {"wall.box = { min = [5, -900], max = [5.1, 900] }\n",
        "world.dimensions = 3\nwall.box = { min = [5, -900, -900], max = [5.1, 900, 900] }\n"}) {
    for (const float speed : {50.0F, 2000.0F}) {
      Game game(std::string(world) + "[enemy.grunt]");
      const std::vector<Enemy> crowd = game.spawn(block({-1, -5}, 6, 60));
      game.spawn({{5.62F, 0}});
      const std::vector<Vec3> impulses(crowd.size(), {speed, speed / 9, 0});
      game.run(2 * second, [&] {
        if (game.world.tick() % 20 == 1) {
          require(game.world.knock(crowd, impulses.data()));
        }
        const std::vector<Vec> places = game.positions();
        ASSERT_LT(std::ranges::max(std::span(places).first(60), {}, &Vec::x).x, 4.51F) << speed;
      });
      EXPECT_GT(game.positions()[5].x, 3);
      EXPECT_LT(game.positions()[60].x, 5.8F) << "the knock was passed on through the wall";
    }
  }
}

TEST(Knocks, PassOnThroughACrowdWithTheirMomentum) {
  Game game;
  const std::vector<Enemy> line = game.spawn(block({}, 6, 6, 1.3F));
  shove(game, line[0], {96, 0});
  game.run(3 * second, [&] { ASSERT_TRUE(std::ranges::is_sorted(game.positions(), {}, &Vec::x)); });
  float moved = 0;
  for (float start = 0; const Vec place : game.positions()) {
    moved += place.x - std::exchange(start, start + 1.3F);
  }
  EXPECT_NEAR(moved, 96.0 / 8, 1.5);
  EXPECT_GT(game.positions()[5].x, 6.5F + 1);
}

TEST(Blasts, FallOffSpareOtherLayersAndDoNotPassWalls) {
  Game game("wall.line = [[-9, 2], [9, 2]]\nenemy.a = {}\nenemy.b = { layers = 2 }");
  game.spawn({{2.5F, 0}, {-6.5F, 0}, {0, 3}, {0, -9}, {}});
  game.spawn({{0, -3}}, 1);
  BlastDef def;
  def.radius = 8;
  def.impulse = 20;
  def.layers = 1;
  require(game.world.blast(def));
  std::vector<Vec> velocities = game.velocities();
  EXPECT_NEAR(length(std::exchange(velocities[4], {})), 20, 1e-4);
  EXPECT_EQ(velocities, (std::vector<Vec>{{15, 0}, {-5, 0}, {}, {}, {}, {}}));
}

TEST(Slows, TheStrongestCountsUntilItEnds) {
  Game game;
  game.add_target({900, 0});
  const std::vector<Enemy> one = game.spawn({{}});
  require(game.world.slow(one, 0.2F, 1));
  require(game.world.slow(one, 0.5F, 2));
  require(game.world.slow(one, 0.9F, 3));
  for (const float share : {0.2F, 0.5F, 0.9F, 1.0F}) {
    EXPECT_EQ(game.count_with(BESET_FLAG_SLOWED), share < 1 ? 1 : 0);
    game.run(second);
    EXPECT_NEAR(game.fastest(), 3 * share, 1e-3);
  }
  require(game.world.slow(one, 0, internal::infinity));
  game.run(second);
  EXPECT_EQ(game.fastest(), 0);
  require(game.world.slow(one, 0, 0));
  EXPECT_EQ(game.count_with(BESET_FLAG_SLOWED), 0);
  expect_refused(game.world.slow(one, 2, 1), BESET_INVALID_ARGUMENT, "factor");
}

TEST(Stuns, LeaveAFormationWhichClosesTheGapAndTakesThemBack) {
  Game game(steered_by("{ do = 'stand_off', distance = 8, posts = 24 }"));
  game.add_target({});
  std::vector<Enemy> enemies = game.spawn(block({-20, -3}, 3, 6, 2));
  game.run(20 * second);
  const auto widest_gap = [&](size_t count) {
    std::vector<Vec> places = game.positions();
    places.resize(count);
    return bearing_gaps(places).back();
  };
  const std::vector<Vec> before = game.positions();
  require(game.world.stun(std::span(enemies).last(2), 10));
  game.run(10 * second);
  EXPECT_LT(length(game.positions()[5] - before[5]), 0.5F);
  EXPECT_EQ(game.count_with(BESET_FLAG_STUNNED), 0);
  EXPECT_LE(widest_gap(4), 106);
  game.run(10 * second);
  EXPECT_LE(widest_gap(6), 76);
}

TEST(Stuns, LeaveThePacksCentreAndTakeNoTransition) {
  Game game(
      "[enemy.grunt]\nstate.a = { steer = ['seek', 'flank'], next = { after = 0.5, to = 'b' } "
      "}\nstate.b = {}");
  game.add_target({90, 0});
  const std::vector<Enemy> enemies = game.spawn({{0, 2}, {0, -2}, {0, 40}});
  require(game.world.stun({&enemies[2], 1}, 1));
  require(game.world.set_debug(true));
  game.run(3);
  std::vector<float> centres;
  for (const DebugShape& shape : game.world.debug_shapes()) {
    centres.insert(centres.end(), shape.layer == BESET_DEBUG_CENTER ? 1 : 0, shape.from.y);
  }
  EXPECT_THAT(centres, testing::ElementsAre(testing::FloatNear(0, 0.5F)));
  game.run(second - 3);
  EXPECT_EQ(game.states(), (std::vector<State>{1, 1, 0}));
  game.run(1);
  EXPECT_EQ(game.states()[2], 1);
}

TEST(Fear, RunsFromTheThreatAlongWallsAndThenHuntsAgain) {
  Game game("wall.line = [[6, -30], [6, 30]]\n[enemy.grunt]");
  game.add_target({});
  const std::vector<Enemy> enemies = game.spawn({{4, 0}, {-4, 0}});
  const Vec3 threat{-4, -1, 0};
  require(game.world.frighten({enemies.data(), 1}, nullptr, 3));
  require(game.world.frighten({&enemies[1], 1}, &threat, 3));
  game.run(3 * second);
  EXPECT_GT(length(game.positions()[0]), 9);
  EXPECT_LT(length(game.positions()[1] - Vec{-4, 9}), 0.3F);
  game.run(5 * second);
  EXPECT_LT(game.farthest_from({}), 1.1F);
}

TEST(Teleports, KeepTheHandleDrawNoStreakAndTheChaseGoesOn) {
  Game game("wall.box = { min = [-20, -5], max = [-18, 5] }\n[enemy.grunt]");
  game.add_target({});
  const std::vector<Enemy> one = game.spawn({{10, 0}});
  game.run(second / 2);
  const Vec3 far_away = outer(game.positions()[0] - Vec{50, 0});
  require(game.world.teleport(one, &far_away));
  EXPECT_LT(length(game.positions(0)[0] - inner(far_away)), 0.1F);
  const int ticks = game.run_until(60 * second, [&] {
    const Vec3 nudged =
        outer(game.positions()[0] + Vec{0, game.world.tick() % 120 < 60 ? 0.05F : -0.05F});
    require(game.world.teleport(one, &nudged));
    return game.farthest_from({}) < 1.1F;
  });
  EXPECT_LT(ticks, 25 * second);
  EXPECT_TRUE(game.world.alive(one[0]));
}

}  // namespace
}  // namespace beset::test
