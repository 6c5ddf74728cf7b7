// What makes one enemy differ from the next: ranges, scales, reach and softness.
#include <ranges>

#include "support/support.h"

namespace beset::test {
namespace {

TEST(Ranges, EachEnemyDrawsOnceAndEvenly) {
  Game game(steered_by("{ do = 'offset', x = [10, 20], y = { min = -1, max = 1 } }", "speed = 0"));
  require(game.world.set_debug(true));
  game.add_target({});
  const std::vector<Enemy> enemies = game.spawn(block({30, 0}, 20, 400));
  const auto goals = [&] {
    game.run(3);
    std::vector<Vec> all(enemies.size());
    std::ranges::transform(enemies, all.begin(), [&](Enemy enemy) { return game.goal_of(enemy); });
    return all;
  };
  const std::vector<Vec> first = goals();
  EXPECT_EQ(goals(), first);
  std::array<int, 4> quarters{};
  for (const Vec goal : first) {
    ASSERT_TRUE((Box{{10, -1}, {20, 1}}.contains(goal))) << goal;
    ++quarters[(goal.x > 15 ? 1U : 0U) + (goal.y > 0 ? 2U : 0U)];
  }
  EXPECT_THAT(quarters, testing::Each(testing::Gt(75)));
}

TEST(Scales, AreDrawnAtSpawnAndCanBeReplaced) {
  Game game("[enemy.grunt]\nspeed = [2, 4]\nsize_scale = [0.5, 2]");
  game.add_target({1e5, 0});
  const std::vector<Enemy> enemies = game.spawn(block({}, 1, 200, 3));
  require(game.world.set_speed_scale({enemies.data(), 1}, 3));
  require(game.world.set_size_scale({enemies.data(), 1}, 0.2F));
  game.run(second);
  const std::vector<float> speeds = game.column<float>(&beset_read_def::speed_scales);
  const std::vector<float> sizes = game.column<float>(&beset_read_def::size_scales);
  for (size_t index = 0; index < enemies.size(); ++index) {
    EXPECT_NEAR(length(game.velocities()[index]), 3 * speeds[index], 1e-3);
    EXPECT_EQ(game.radii()[index], 0.5F * sizes[index]);
  }
  EXPECT_EQ(std::pair(speeds[0], sizes[0]), std::pair(3.0F, 0.2F));
  EXPECT_NEAR(3 * std::ranges::min(speeds), 2, 0.1);
  EXPECT_NEAR(std::ranges::max(sizes), 2, 0.1);
}

TEST(Scales, ABodyThatGrowsPushesOthersOffAndStaysOutOfWalls) {
  Game game("wall.box = { min = [6, -9], max = [7, 9] }\n[enemy.grunt]");
  const std::vector<Enemy> enemies = game.spawn(block({0, -2.2F}, 5, 25));
  game.run(1);
  require(game.world.set_size_scale({&enemies[14], 1}, 5));
  game.run(4 * second);
  EXPECT_LT(game.overlaps().back(), 0.02);
  EXPECT_GT(wall_distance_oracle(game.world, game.positions()[14]), 2.49);
}

TEST(Reach, AnEnemyStopsAtItWithEventsAndNeedsALineOfSight) {
  Game game("wall.box = { min = [20, -3], max = [21, 3] }\n[enemy.archer]\nreach = 6");
  const Target target = game.add_target({});
  game.spawn({{12, 0}});
  size_t reached = 0;
  game.run(4 * second, [&] { reached += game.events_of(BESET_EVENT_IN_REACH).size(); });
  EXPECT_NEAR(game.farthest_from({}), 7, 0.01);
  EXPECT_EQ(reached, 1);
  require(game.world.teleport_target(target, {22, 0, 0}));
  game.run(1);
  EXPECT_EQ(game.events_of(BESET_EVENT_OUT_OF_REACH).size(), 1);
  EXPECT_LT(game.run_until(12 * second, [&] { return game.count_with(BESET_FLAG_IN_REACH) == 1; }),
            12 * second);
  EXPECT_GT(game.positions()[0].x, 20);
}

TEST(Reach, ThoseThatStopAtItDoNotWallOffThoseBehind) {
  const auto grunts_through = [](const std::string& walls, float start) {
    Game game(walls + "enemy.archer.reach = 4.5\nenemy.grunt = {}");
    game.add_target({});
    game.spawn(block({start, -4}, 5, 40), 0);
    game.spawn(block({-30, -1}, 2, 6), 1);
    game.run(50 * second);
    const std::vector<Vec> places = game.positions();
    return std::count_if(places.begin() + 40, places.end(),
                         [](Vec place) { return length(place) < 3; });
  };
  EXPECT_EQ(grunts_through("", -14), 6);
  // Archers that stop in a door hold some up. How many is chaotic, so it is judged over many
  // starts.
  ptrdiff_t through = 0;
  for (int start = 0; start < 24; ++start) {
    through += grunts_through(
        "wall = [{ box = { min = [-5, 1], max = [-4, 30] } }, { box = { min = [-5, -30], max = "
        "[-4, -1] } }]\n",
        -14 - static_cast<float>(start) / 4);
  }
  EXPECT_GT(through, 24 * 6 * 6 / 10);
}

TEST(Overlap, SoftBodiesPressTogetherOnlySoFarAndEaseApartWhenIdle) {
  Game game("[enemy.slime]\noverlap = 0.4");
  const Target target = game.add_target({});
  game.spawn(block({3, -5}, 8, 64));
  game.run(15 * second);
  EXPECT_GT(game.overlaps()[32], 0.3);
  EXPECT_LT(game.overlaps().back(), 0.46);
  require(game.world.remove_target(target));
  game.run(30 * second);
  EXPECT_LT(game.overlaps().back(), 0.1);
}

}  // namespace
}  // namespace beset::test
