#include "support.h"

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
  EXPECT_LT(length(inner(why.blend) - direction_or(Vec{2, 0, 0.5F}, {})), 1e-6);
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

}  // namespace
}  // namespace beset::test
