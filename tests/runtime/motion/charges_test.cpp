// Charges, and running into things.
#include "support/surface_game.h"

namespace beset::test {
namespace {

const std::string bull =
    "[enemy.bull]\nradius = 0.8\nspeed = 12\nmass = 10\nattack = {}\n"
    "[enemy.bull.state.run]\nsteer = ['charge']\nnext = [{ when = 'hit_wall', to = 'dazed' }]\n"
    "[enemy.bull.state.dazed]\nsteer = []\n";

TEST(Charge, HoldsItsLineThroughLighterBodiesAndKnocksThemAside) {
  float worst = 0;
  for_many_seeds(12, [&](uint64_t seed) {
    auto random = draws(seed);
    const Vec along = random.direction(2);
    Game game(bull + (seed % 2 == 0 ? "[enemy.grunt]\nspeed = 1"
                                    : "[enemy.grunt]\nsteer = ['hold']\nmass = 8"));
    const Target player = game.add_target(along * 20);
    game.spawn({{}});
    std::vector<Vec> crowd = block({5, random.between(-2.6F, -1.8F)}, 5, 25, 1.05F);
    for (Vec& place : crowd) {
      place = along * place.x + left_of(along) * place.y;
    }
    game.spawn(crowd, 1);
    game.run(1);
    require(game.world.teleport_target(player, outer(along * 20 + left_of(along) * 9)));
    int knocked = 0;
    game.run(2 * second, [&] {
      worst = std::max(worst, std::abs(cross(along, game.positions()[0])));
      knocked = std::max(knocked, game.count_with(BESET_FLAG_KNOCKED));
    });
    EXPECT_GT(dot(along, game.positions()[0]), 22);
    EXPECT_GE(knocked, 5);
    EXPECT_EQ(game.count_with(BESET_FLAG_CHARGING), 1);
  });
  fmt::print("at worst {:.5f} off its line\n", worst);
  EXPECT_LT(worst, 0.4F);
}

TEST(Charge, StrikesOnceAsItPassesAndIsDazedByTheWallBeyond) {
  for (const int rate : {10, 60, 240}) {
    Game game(fmt::format("world.tick_rate = {}\n[[wall]]\nline = [[15, -9], [15, 9]]\n", rate) +
              bull);
    game.add_target({7, 0});
    game.spawn({{}});
    size_t strikes = 0;
    game.run(3 * rate, [&] { strikes += game.events_of(BESET_EVENT_STRIKE).size(); });
    EXPECT_EQ(strikes, 1U) << rate;
    EXPECT_EQ(game.states()[0], 1U);
    EXPECT_LT(length(game.positions()[0] - Vec{14.2F, 0}), 0.05F);
  }
}

TEST(Charge, SlidesAlongAWallThatItGrazes) {
  for (const auto& [slope, is_dazed] : {std::pair(0.45F, false), std::pair(0.7F, true)}) {
    Game game("[[wall]]\nline = [[-9, 2], [99, 2]]\n" + bull);
    game.add_target({1.5F, 1.5F * slope}, "player", false);
    game.spawn({{}});
    game.run(2 * second);
    EXPECT_EQ(game.states()[0] == 1, is_dazed) << slope;
  }
}

TEST(Charge, AHeavierBodyStopsIt) {
  Game game(bull + "[enemy.ogre]\nmass = 500\nradius = 1\nsteer = []");
  game.add_target({20, 0});
  game.spawn({{}});
  game.spawn({{8, 0.3F}}, 1);
  game.run(2 * second);
  EXPECT_EQ(game.states()[0], 1U);
  EXPECT_LT(game.positions()[0].x, 6.5F);
  EXPECT_LT(length(game.positions()[1] - Vec{8, 0.3F}), 0.2F);
}

TEST(Charge, HitTargetIsACondition) {
  Game game(
      "[enemy.bull.state.run]\nspeed = 30\nsteer = ['charge']\nnext = [{ when = 'hit_target', to = "
      "'gore' }]\n[enemy.bull.state.gore]");
  game.add_target({9, 0});
  game.spawn({{}});
  game.run_until(second, [&] { return game.states()[0] == 1; });
  EXPECT_NEAR(game.positions()[0].x, 8.2F, 0.6F);
}

TEST(Charge, ByItselfItStopsRestsAndFindsItsWayRoundAWall) {
  Game game(room(12) + "[[wall]]\nline = [[0, -12], [0, 6]]\n" +
            steered_by("{ do = 'charge', distance = 5, rest = 0.3 }", "speed = 10"));
  game.add_target({6, 0});
  game.spawn({{-9, 0}});
  game.run_until(second, [&] { return game.count_with(BESET_FLAG_ARRIVED) == 1; });
  EXPECT_NEAR(game.positions()[0].x, -4, 0.15F);
  EXPECT_LT(game.run_until(20 * second, [&] { return !game.events_of(BESET_EVENT_TOUCH).empty(); }),
            20 * second);
}

TEST(Charge, FollowsTheGroundAndStopsAtItsEdge) {
  SurfaceGame game(Slabs().add({0, -3, 0}, {8, 3, 2}).add({8, -3, 2}, {14, 3, 2}), bull);
  game.add_target({10, 0, 2});
  game.spawn({{1, 0, 0.25F}});
  game.run(2 * second);
  EXPECT_EQ(game.states()[0], 1U);
  EXPECT_LT(length(game.positions()[0] - Vec{13.2F, 0, 2}), 0.05F);
}

TEST(Charge, OneThatStunsItselfOnAFenceOrAFireGoesRoundNextTime) {
  for (const char* barrier :
       {"[[wall]]\nline = [[-3, -4], [-3, 4]]\nsee_through = true\n",
        "[[ground]]\ncircle = { center = [-4, 0], radius = 2 }\nhazard = true\n"}) {
    Game game(room(12) + barrier + R"(
      [enemy.bull.state]
      stalk = { next = { when = "in_sight", to = "run" } }
      run = { speed = 11, steer = "charge", attack = {}, next = { when = "hit_wall", to = "dazed" } }
      dazed = { steer = [], next = { after = 2, to = "stalk" } })");
    game.add_target({});
    game.spawn({{-9, 0}});
    EXPECT_LT(
        game.run_until(9 * second, [&] { return !game.events_of(BESET_EVENT_STRIKE).empty(); }),
        5 * second)
        << barrier;
  }
}

}  // namespace
}  // namespace beset::test
