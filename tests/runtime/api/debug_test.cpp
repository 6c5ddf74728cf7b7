#include "support/support.h"

namespace beset::test {
namespace {

TEST(Debug, ExplainsStateTargetGoalAndEachPullInTheApisAxes) {
  Game game(
      "world.plane = 'xz'\n" +
      steered_by("{ do = 'seek', weight = 0.5 }, { do = 'repel', at = [-3, 0], weight = 2 }"));
  const Target target = game.add_target({0, 0, 10});
  const Enemy enemy = game.spawn({{}})[0];
  Explanation why;
  expect_refused(game.world.explain(enemy, why), BESET_UNSUPPORTED, "beset_world_set_debug");
  require(game.world.set_debug(true));
  game.run(1);
  require(game.world.explain(enemy, why));
  EXPECT_TRUE(same(why.target, target));
  EXPECT_EQ(why.flags, BESET_FLAG_PURSUING);
  EXPECT_EQ(inner(why.goal), (Vec{0, 0, 10}));
  ASSERT_EQ(why.pull_count, 2);
  EXPECT_STREQ(why.pulls[1].behaviour, "repel");
  EXPECT_EQ(inner(why.pulls[0].pull), (Vec{0, 0, 0.5F}));
  EXPECT_EQ(inner(why.pulls[1].pull), (Vec{2, 0, 0}));
  EXPECT_LT(length(inner(why.blend) - normalized_or(Vec{2, 0, 0.5F}, {})), 1e-6);
}

TEST(Debug, GivesEachShapeOnceAndNoneWhenOff) {
  Game game(room(40) + "enemy.wolf.steer = ['surround', 'flank']\nenemy.guard.steer = 'patrol'");
  game.add_target({5, 5});
  game.spawn(block({-30, 0}, 1, 6, 2), 0);
  game.spawn(block({-30, -30}, 1, 3, 2), 1);
  require(game.world.set_debug(true));
  game.run(2);
  std::array<int, 5> by_layer{};
  std::vector<float> ranges;
  for (const DebugShape& shape : game.world.debug_shapes()) {
    ++by_layer.at(static_cast<size_t>(shape.layer));
    if (shape.layer == BESET_DEBUG_RANGE) {
      ranges.push_back(shape.radius);
      EXPECT_EQ(inner(shape.from), (Vec{5, 5}));
    }
  }
  EXPECT_THAT(by_layer, testing::ElementsAre(15, 9, 3, 4, 1));
  EXPECT_THAT(ranges, testing::ElementsAre(5, 12, 24));
  require(game.world.set_debug(false));
  game.run(1);
  EXPECT_EQ(game.world.debug_shapes().size(), 0);
}

TEST(Debug, ARouteLeadsRoundTheWallAndAddsUpToTheShortestWay) {
  Game game(room(20) + "wall.box = { min = [-1, -20], max = [1, 8] }\n" + steered_by("'seek'"));
  game.add_target({10, 0});
  const Enemy enemy = game.spawn({{-10, 0}})[0];
  require(game.world.set_debug(true));
  game.run(30);
  float total = 0;
  float nearest = 100;
  for (const DebugShape& shape : game.world.debug_shapes()) {
    if (shape.layer == BESET_DEBUG_ROUTE) {
      const Sweep leg{shape.from, shape.to, 0};
      int32_t is_clear = 0;
      require(game.world.query_sight({&leg, 1}, BESET_ALL_LAYERS, 0, &is_clear));
      EXPECT_TRUE(is_clear == 1 && shape.enemy.generation == enemy.generation);
      total += length(inner(shape.to) - inner(shape.from));
      nearest = std::min(nearest, length(inner(shape.to) - Vec{10, 0}));
    }
  }
  // Two slants to half a unit above the wall and its top, less the half second already walked.
  EXPECT_NEAR(total + nearest, 2 * std::hypot(9, 8.5) + 2 - 1.5, 1.5);
  EXPECT_LT(nearest, 3);
}

}  // namespace
}  // namespace beset::test
