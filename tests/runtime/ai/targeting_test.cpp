#include "support/support.h"

namespace beset::test {
namespace {

TEST(Targeting, TheBestKindInRangeWinsAndThenTheNearest) {
  Game game(R"(enemy.grunt.hunts = [{ kind = "berry", within = 8 }, "player"])");
  const Target west = game.add_target({-30, 0});
  const Target east = game.add_target({30, 0});
  const Target berry = game.add_target({20, 7}, "berry");
  game.spawn({{-5, 0}, {5, 0}, {20, 0}});
  game.run(1);
  EXPECT_EQ(game.targets()[0].slot, west.slot);
  EXPECT_EQ(game.targets()[1].slot, east.slot);
  EXPECT_EQ(game.targets()[2].slot, berry.slot);
  require(game.world.remove_target(berry));
  EXPECT_EQ(game.targets()[2].generation, 0);
  game.run(1);
  EXPECT_EQ(game.targets()[2].slot, east.slot);
}

TEST(Targeting, AnEnemyWithNoTargetStands) {
  Game game;
  game.add_target({5, 0}, "berry");
  game.spawn({{1, 2}});
  game.run(second);
  EXPECT_EQ(game.positions()[0], (Vec{1, 2}));
}

const char* const hunter =
    "enemy.hunter.hunts = [{ kind = 'berry', within = 8 }, { kind = 'child', within = 8 }, "
    "'player']\n";

TEST(Targeting, TwoHuntersChooseApartAndABerryDrawsOnlyTheNearOneAndReleasesIt) {
  Game game(hunter);
  const Target player = game.add_target({0, -40});
  const Target child = game.add_target({25, 0}, "child");
  game.spawn({{-20, 0}, {20, 0}});
  const auto hunt = [&](Target first, Target last) {
    return same(game.targets()[0], first) && same(game.targets()[1], last);
  };
  game.run(1);
  EXPECT_TRUE(hunt(player, child));
  const Target berry = game.add_target({-20, 6}, "berry", false);
  game.run(3 * second);
  EXPECT_TRUE(hunt(berry, child));
  EXPECT_LT(game.nearest_to({-20, 6}), 1.05);
  for (const bool on : {false, true}) {
    require(game.world.set_target_active(berry, on));
    game.run(1);
    EXPECT_TRUE(hunt(on ? berry : player, child));
  }
  require(game.world.remove_target(berry));
  game.run(1);
  EXPECT_TRUE(hunt(player, child));
}

TEST(Targeting, TwoPlayersEquallyFarCauseNoFlickerAndARemovalRetargetsAllAtOnce) {
  Game game;
  const std::array players{game.add_target({-20, 0}), game.add_target({20, 0})};
  game.spawn(block({0, -110}, 1, 200));
  game.run(1);
  const std::vector<Target> first = game.targets();
  game.run(5 * second, [&] {
    // Each in turn comes a little nearer.
    require(
        game.world.move_target(players[0], {game.world.tick() % 2 == 0 ? -19.7F : -20.3F, 0, 0}));
    ASSERT_TRUE(std::ranges::equal(game.targets(), first, same));
  });
  require(game.world.remove_target(players[0]));
  game.run(1);
  EXPECT_TRUE(std::ranges::equal(game.targets(), std::vector(200, players[1]), same));
}

TEST(Targeting, ATargetIsKeptUntilItsForgetDistance) {
  Game game(
      "[enemy.grunt]\nspeed = 0\nhunts = [{ kind = 'berry', within = 5, forget = 12 }, 'player']");
  game.add_target({0, 50});
  const Target berry = game.add_target({}, "berry");
  game.spawn({{}});
  for (const auto& [distance, hunted] :
       {std::pair(6.0F, false), {4.9F, true}, {11.9F, true}, {12.1F, false}, {6, false}}) {
    require(game.world.teleport_target(berry, {distance, 0, 0}));
    game.run(1);
    EXPECT_EQ(same(game.targets()[0], berry), hunted) << distance;
  }
}

TEST(Targeting, ACapGoesToTheNearestAndAFreedPlaceIsFilled) {
  Game game("enemy.grunt.speed = 0");
  TargetDef def;
  def.cap = 3;
  Target capped{};
  require(game.world.add_target(def, &capped));
  const Target other = game.add_target({-100, 0});
  const std::vector<Enemy> enemies = game.spawn(block({2, 0}, 5, 5));
  game.run(1);
  EXPECT_TRUE(
      std::ranges::equal(game.targets(), std::array{capped, capped, capped, other, other}, same));
  require(game.world.remove({enemies.data(), 1}));
  game.run(1);
  EXPECT_TRUE(std::ranges::equal(game.targets(), std::array{capped, capped, capped, other}, same));
}

TEST(Targeting, TheGameCanOverrideItUntilThatTargetIsSwitchedOff) {
  Game game;
  const Target player = game.add_target({5, 0});
  const Target gate = game.add_target({-50, 0}, "gate");
  const std::vector<Enemy> enemies = game.spawn(block({}, 1, 2));
  require(game.world.set_target(enemies, gate));
  game.run(second);
  EXPECT_LT(game.positions()[0].x, -2);
  require(game.world.set_target({enemies.data(), 1}, {}));
  game.run(1);
  EXPECT_TRUE(std::ranges::equal(game.targets(), std::array{player, gate}, same));
  require(game.world.set_target_active(gate, false));
  game.run(1);
  require(game.world.set_target_active(gate, true));
  game.run(1);
  EXPECT_TRUE(same(game.targets()[1], player));
}

TEST(Targeting, AThousandLuresMatchBruteForce) {
  for_many_seeds(6, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const uint32_t dimensions = 2 + seed % 2;
    const float half = dimensions == 2 ? 200 : 60;
    Game game(fmt::format("world.dimensions = {}\n", dimensions) + hunter);
    std::vector<Vec> lures;
    for (size_t index = 0; index < 1000; ++index) {
      game.add_target(lures.emplace_back(draw_in(random, half, dimensions)),
                      index < 500 ? "berry" : (index < 990 ? "child" : "player"), false);
    }
    std::vector<Vec> places(500);
    std::ranges::generate(places, [&] { return draw_in(random, half, dimensions); });
    game.spawn(places);
    game.run(1);
    for (size_t index = 0; const Target target : game.targets()) {
      const Vec place = places[index++];
      const auto distance = [&](Vec lure) { return length(lure - place); };
      const auto nearest = [&](int first, int end) {
        return std::ranges::min_element(lures.begin() + first, lures.begin() + end, {}, distance);
      };
      const auto best =
          distance(*nearest(0, 500)) <= 8
              ? nearest(0, 500)
              : (distance(*nearest(500, 990)) <= 8 ? nearest(500, 990) : nearest(990, 1000));
      EXPECT_EQ(target.slot, best - lures.begin());
    }
  });
}

}  // namespace
}  // namespace beset::test
