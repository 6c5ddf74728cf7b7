// Places where the walls leave a body little room, and one enemy could be stuck for good.
#include "support/support.h"

namespace beset::test {
namespace {

// A square level, with those tiles solid.
Game among_tiles(size_t side, const std::vector<std::pair<size_t, size_t>>& solid,
                 const std::string& text) {
  std::vector<std::string> rows(side, std::string(side, '.'));
  for (const auto& [x, y] : solid) {
    rows[y][x] = '#';
  }
  return Game(fmt::format(
      "world.bounds = {{ min = [0, 0], max = [{0}, {0}] }}\nwall.tiles.rows = ['{1}']\n{2}", side,
      fmt::join(rows, "', '"), text));
}

// Whether the first enemy touches a player there within so many ticks.
bool arrives(Game& game, Vec player, int ticks) {
  game.add_target(player);
  const float touch = game.radii()[0] + 0.55F;
  return game.run_until(ticks, [&] { return length(game.positions()[0] - player) < touch; }) <
         ticks;
}

TEST(TightSpots, OneThatPushedIntoAPocketLeavesItOnceItsRouteComes) {
  Game game = among_tiles(
      60, {{52, 8}, {49, 9}, {43, 10}, {30, 13}, {35, 15}, {42, 15}, {27, 24}, {26, 25}, {28, 25}},
      "world.tick_rate = 30\nworld.route_budget = 64\nenemy.grunt = { radius = 0.34, speed = 4 }");
  game.spawn({{25.5F, 26.5F}});
  EXPECT_TRUE(arrives(game, {52.5F, 7.5F}, 40 * 30));
}

TEST(TightSpots, AWideBodyTurnsAtAJunctionOfGapsThatItBarelyFits) {
  Game game = among_tiles(12, {{2, 2}, {5, 2}, {0, 4}, {6, 4}, {8, 5}, {6, 7}, {8, 9}, {10, 11}},
                          "enemy.grunt = { radius = 0.95, speed = 4 }");
  game.spawn({{8, 4}});
  EXPECT_TRUE(arrives(game, {4.5F, 7.5F}, 5 * second));
}

TEST(TightSpots, LongStridesDoNotPassAGapForEver) {
  for (const auto& [rate, speed] : {std::pair(1, 4), {2, 12}, {5, 4}, {10, 8}, {20, 16}}) {
    Game game = among_tiles(
        12, {{2, 8}, {2, 10}},
        fmt::format("world.tick_rate = {}\nenemy.grunt = {{ radius = 0.45, speed = {} }}", rate,
                    speed));
    game.spawn({{1.5F, 8.5F}});
    EXPECT_TRUE(arrives(game, {10.5F, 8.5F}, 40)) << rate;
  }
}

TEST(TightSpots, ABodyThatIsTrappedBesideThePlayerIsGoneRound) {
  Game game = among_tiles(14, {{7, 4}, {5, 5}, {8, 6}, {7, 7}},
                          "enemy = { grunt.radius = 0.45, ogre = { radius = 0.8, speed = 4 } }");
  game.spawn({{12.5F, 2.5F}});
  game.spawn({{7, 6}}, 1);
  EXPECT_TRUE(arrives(game, {5.5F, 7.5F}, 20 * second));
}

}  // namespace
}  // namespace beset::test
