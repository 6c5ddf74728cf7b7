// Bodies that have stood for a while sleep. Whatever would have moved one still does, at once.
#include "support/support.h"

namespace beset::test {
namespace {

constexpr int settling = 20 * second;

// Past 256, a horde also coasts.
class Sleepers : public testing::TestWithParam<int> {
 protected:
  static std::vector<Vec> horde(Vec corner, float spacing = 1.1F) {
    return block(corner, 20, GetParam(), spacing);
  }
};

// An awake body in a pile still creeps by a little rounding.
testing::AssertionResult all_sleep(Game& game) {
  game.run_until(settling, [&] { return game.fastest() == 0; });
  game.run(2 * second + 1);
  return game.fastest() == 0 ? testing::AssertionSuccess()
                             : testing::AssertionFailure() << "at " << game.fastest();
}

size_t count_moving(const Game& game) {
  return static_cast<size_t>(std::ranges::count_if(
      game.velocities(), [](Vec velocity) { return length(velocity) > 0.1F; }));
}

// A change of speed wakes a body, however slight.
std::function<void()> keep_awake(Game& game, bool is_wanted) {
  return [&game, enemies = is_wanted ? game.enemies() : std::vector<Enemy>()] {
    require(game.world.set_speed_scale(enemies, game.world.tick() % 2 == 0 ? 1 : 1.0000001F));
  };
}

TEST_P(Sleepers, APileSetsOffAsIfAwakeWhenItsTargetRuns) {
  // A game may say that the target has no velocity, and move it anyway.
  for (const bool says_it_stands : {false, true}) {
    const auto speed_gained = [&](bool is_kept_awake) {
      Game game;
      const Target target = game.add_target({});
      const Vec3 none{};
      require(game.world.set_target_velocity(target, says_it_stands ? &none : nullptr));
      game.spawn(horde({-10, 2}));
      EXPECT_TRUE(all_sleep(game));
      game.run(2 * second, keep_awake(game, is_kept_awake));
      // Clear of the pile at once, so that it pushes nobody.
      game.run_moving(target, {2400, 0}, 6);
      float total = 0;
      for (const Vec velocity : game.velocities()) {
        total += velocity.x;
      }
      return total / static_cast<float>(GetParam());
    };
    const float awake = speed_gained(true);
    EXPECT_GT(awake, 0.2);
    EXPECT_NEAR(speed_gained(false), awake, 0.05 * awake) << says_it_stands;
  }
}

TEST_P(Sleepers, APileFillsTheHoleThatADeathLeaves) {
  Game game;
  game.add_target({});
  const std::vector<Enemy> enemies = game.spawn(horde({-10, 2}));
  ASSERT_TRUE(all_sleep(game));
  std::vector<Enemy> inner;
  for (size_t index = 0; const Vec place : game.positions()) {
    inner.insert(inner.end(), length(place) < 2 ? 1 : 0, enemies[index++]);
  }
  require(game.world.remove(inner));
  game.run(1);
  EXPECT_GT(count_moving(game), 0);
  game.run(2 * second);
  EXPECT_LT(game.nearest_to({}), 1.1);
}

TEST_P(Sleepers, ThoseAtAWallGoOnWhenItFalls) {
  Game game(room(60) + "[enemy.grunt]");
  game.add_target({50, 0});
  game.spawn(horde({-30, -10}));
  const std::array<Vec3, 2> ends{{{0, -60, 0}, {0, 60, 0}}};
  WallDef def;
  def.shape = BESET_SHAPE_LINE;
  def.points = ends.data();
  def.point_count = 2;
  Wall wall{};
  require(game.world.add_wall(def, &wall));
  game.run(settling);
  require(game.world.remove_wall(wall));
  game.run(second);
  EXPECT_GT(count_moving(game), GetParam() * 9 / 10);
}

TEST_P(Sleepers, GuardsGiveWayToAHeavyBodyAsIfAwake) {
  const auto play = [&](bool is_kept_awake) {
    Game game(
        "[enemy.guard]\nsteer = []\n[enemy.tank]\nmass = 50\nradius = 0.7\nspeed = 6\nsteer = "
        "['cross']");
    game.spawn(horde({0, 0}, 1.5F));
    const auto after_each = keep_awake(game, is_kept_awake);
    game.run(3 * second, after_each);
    game.spawn({{-5, 0.3F}}, 1);
    game.run(second + second / 2, after_each);
    return game.positions();
  };
  const std::vector<Vec> slept = play(false);
  const std::vector<Vec> awake = play(true);
  EXPECT_GT(length(awake[0]), 0.3) << "the tank did not meet it";
  for (size_t index = 0; index < slept.size(); ++index) {
    EXPECT_LT(length(slept[index] - awake[index]), 0.1) << index;
  }
}

TEST_P(Sleepers, OneThatIsGivenSpeedOrAKnockMovesOnTheNextTick) {
  Game game;
  game.add_target({900, 0});
  const std::vector<Enemy> enemies = game.spawn(horde({0, 0}, 3));
  require(game.world.set_speed_scale(enemies, 0));
  ASSERT_TRUE(all_sleep(game));
  const std::vector<Vec> before = game.positions();
  require(game.world.set_speed_scale({enemies.data(), 1}, 1));
  const Vec3 impulse{0, -5, 0};
  require(game.world.knock({&enemies[1], 1}, &impulse));
  game.run(1);
  const std::vector<Vec> after = game.positions();
  EXPECT_GT(after[0].x, before[0].x);
  EXPECT_LT(after[1].y, before[1].y);
  EXPECT_EQ(after[2], before[2]);
}

TEST_P(Sleepers, GuardsKeepFacingAPlayerWhoWalksBy) {
  Game game(steered_by("'hold'"));
  const Target target = game.add_target({-20, -10});
  game.spawn(horde({0, 0}, 2));
  game.run(3 * second);
  game.run_moving(target, {5, 0}, 4 * second);
  const std::vector<Vec> facings = game.facings();
  for (size_t index = 0; const Vec place : game.positions()) {
    EXPECT_NEAR(degrees_between(facings[index++], Vec{0, -10} - place), 0, 0.1);
  }
}

TEST_P(Sleepers, AQueryFindsOneThatHasBeenThrownAmongThem) {
  Game game(steered_by(""));
  const std::vector<Enemy> enemies = game.spawn(horde({0, 0}, 3));
  game.run(3 * second + 1);
  const Vec3 impulse{0, -600, 0};
  require(game.world.knock({enemies.data(), 1}, &impulse));
  game.run(1);
  const Vec place = game.positions()[0];
  ASSERT_LT(place.y, -5);
  const Sweep ray{{place.x - 3, place.y, 0}, {place.x + 3, place.y, 0}, 0};
  uint32_t hits = 0;
  require(game.world.query(QueryDef(), {&ray, 1}, &hits));
  EXPECT_EQ(hits, 1);
}

INSTANTIATE_TEST_SUITE_P(Sleep, Sleepers, testing::Values(60, 300));

}  // namespace
}  // namespace beset::test
