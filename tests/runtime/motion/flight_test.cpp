#include "support/space_support.h"

namespace beset::test {

namespace {

std::vector<Quat> orientations(const Game& game, float fraction = 1) {
  return game.column<Quat>(&beset_read_def::orientations, fraction);
}

void turn_all(Game& game, const std::vector<Enemy>& enemies, Quat orientation = {0, 0, 0, 1}) {
  require(game.world.set_orientations(enemies, std::vector(enemies.size(), orientation).data()));
}

TEST(Flight, AShipTurnsAtItsRateInThePlaneOfTheTurn) {
  for (const Vec way :
       {Vec{0, 1, 0}, Vec{0, 0, 1}, Vec{0, 0, -1}, Vec{-0.6F, 0.48F, 0.64F}, Vec{-1, 0, 0}}) {
    Game game(ships("'seek'"));
    game.add_target(way * 1e6F);
    turn_all(game, game.spawn({{}}));
    game.run(second / 2);
    EXPECT_NEAR(degrees_apart(game.facings()[0], {1, 0, 0}), 60, 0.01) << way;
    EXPECT_NEAR(degrees_apart(game.facings()[0], way), degrees_apart({1, 0, 0}, way) - 60, 0.01);
    game.run(2 * second);
    EXPECT_LT(length(game.velocities()[0] - way * 10), 0.001) << way;
  }
}

TEST(Flight, WithNoTurnRateGivenAShipStillTurnsGradually) {
  Game game("world.dimensions = 3\n[enemy.grunt]");
  game.add_target({0, 1e6, 0});
  turn_all(game, game.spawn({{}}));
  game.run(second / 4);
  EXPECT_NEAR(degrees_apart(game.facings()[0], {1, 0, 0}), 45, 0.01);
}

TEST(Flight, ItPushesOnlyAlongItsNoseAndDragEndsItsSlip) {
  for (const uint32_t dimensions : {2U, 3U}) {
    Game game(fmt::format("world.dimensions = {}\n", dimensions) +
              steered_by("'seek'", "speed = 10\nturn_rate = 120\nacceleration = 4\ndrag = 1"));
    const Target target = game.add_target({1e6, 0});
    const std::vector<Enemy> ship = game.spawn({{}});
    game.run(3 * second);
    require(game.world.teleport_target(target, {0, 1e6, 0}));
    turn_all(game, ship, {0, 0, 1, 1});
    for (int tick = 0; tick < second; ++tick) {
      const Vec before = game.velocities()[0];
      game.run(1);
      const Vec nose = game.facings()[0];
      const Vec change = (game.velocities()[0] - before) * second;
      EXPECT_LE(std::abs(dot(change, nose)), 4.001);
      EXPECT_NEAR(cross(nose, change), -cross(nose, before), 0.2) << "a drag of 1 a second";
    }
    game.run(10 * second, [&] { ASSERT_LE(game.fastest(), 10.001); });
    EXPECT_NEAR(game.velocities()[0].y, 10, 0.001);
  }
}

TEST(Flight, ItReachesATargetInsideItsTurningCircleAndStops) {
  for_many_seeds(40, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const uint32_t dimensions = 2 + seed % 2;
    const float turn_rate = random.between(30, 200);
    const float acceleration = random.between(4, 100);
    Game game(
        fmt::format("world.dimensions = {}\nenemy.a = {{ speed = 10, turn_rate = {}, acceleration "
                    "= {}, drag = {} }}",
                    dimensions, turn_rate, acceleration, random.between(0.5F, 20)));
    const Target target = game.add_target({1e6, 0}, "player", false);
    game.spawn({{}});
    game.run(3 * second);
    const Vec goal = game.positions()[0] + random.direction(dimensions) * random.between(2, 6);
    require(game.world.teleport_target(target, outer(goal)));
    game.run(30 * second);
    EXPECT_LT(game.farthest_from(goal), 1.06);
    EXPECT_LT(game.fastest(), 0.01);
  });
}

TEST(Flight, TurningAWholeChaseTurnsThePathAndTheOrientation) {
  for_many_seeds(20, [](uint64_t seed) {
    const auto fly = [&](const Quat& turn) {
      internal::Random random = draws(seed);
      Game game(ships("'seek'", "bank = 40"));
      const Target target = game.add_target({});
      turn_all(game, game.spawn({{}}), after(turn, draw_rotation(random)));
      for (int leg = 0; leg < 4; ++leg) {
        require(game.world.teleport_target(target, outer(rotated(random.direction(3) * 60, turn))));
        game.run(second);
      }
      return std::pair(game.positions()[0], orientations(game)[0]);
    };
    internal::Random random = draws(seed + 1);
    const Quat turn = draw_rotation(random);
    const auto [place, orientation] = fly({0, 0, 0, 1});
    const auto [turned_place, turned_orientation] = fly(turn);
    EXPECT_LT(length(rotated(place, turn) - turned_place), 0.01);
    for (const Vec axis : {Vec{1, 0, 0}, Vec{0, 0, 1}}) {
      EXPECT_LT(degrees_apart(rotated(rotated(axis, orientation), turn),
                              rotated(axis, turned_orientation)),
                0.1);
    }
  });
}

TEST(Flight, ALoopThroughStraightUpNeverRolls) {
  Game game(ships("'seek'"));
  const Target target = game.add_target({1e5, 0, 0});
  game.spawn({{}});
  double degrees = 0;
  game.run(6 * second, [&] {
    require(game.world.teleport_target(target,
                                       outer(rotated({1e5, 0, 0}, {0, -1, 0}, degrees += 1.5))));
    ASSERT_LT(degrees_apart(rotated({0, 1, 0}, orientations(game, 0.5F)[0]), {0, 1, 0}), 0.01);
  });
  EXPECT_LT(degrees_apart(rotated({0, 0, 1}, orientations(game)[0]), {0, 0, -1}), 2);
}

TEST(Flight, RightingRollsAShipBackUpright) {
  for (const int rate : {0, 90}) {
    Game game(ships("'seek'", fmt::format("righting = {}", rate)));
    game.add_target({1e6, 0, 0});
    turn_all(game, game.spawn({{}}), {1, 0, 0, 0});
    for (int seconds = 1; seconds <= 3; ++seconds) {
      game.run(second);
      EXPECT_NEAR(degrees_apart(rotated({0, 0, 1}, orientations(game)[0]), {0, 0, 1}),
                  std::max(180 - rate * seconds, 0), 0.1);
    }
  }
}

TEST(Flight, AWingmanKeepsLevelByTheWorldsUp) {
  Game game("world.up = [0, 1, 0]\n" + ships("{ do = 'offset', beside = 5 }"));
  const Target leader = game.add_target({});
  game.spawn({{}});
  game.run_moving(leader, {0, 0, 2}, 5 * second);
  EXPECT_LT(length(game.positions()[0] - Vec{5, 0, 10}), 0.1);
}

TEST(Flight, OrientationsTurnTheGamesOwnModelAndReadBackAsTheyWereSet) {
  struct Case {
    const char* world;
    Vec nose, up, way;
  };
  for (const auto& [world, nose, up, way] : std::vector<Case>{
           {"dimensions = 3, nose = [0, 0, -1], up = [0, 1, 0]",
            {0, 0, -1},
            {0, 1, 0},
            {0.6F, 0, 0.8F}},
           {"dimensions = 3", {1, 0, 0}, {0, 0, 1}, {-0.6F, 0.8F, 0}},
           {"plane = 'xz', nose = [0, 0, 1]", {0, 0, 1}, {0, 1, 0}, {-0.6F, 0, -0.8F}},
           {"nose = [0, 1, 0]", {0, 1, 0}, {0, 0, 1}, {0.6F, -0.8F, 0}}}) {
    Game game(fmt::format("world = {{ {} }}\n[enemy.grunt]", world));
    const std::vector<Enemy> enemy = game.spawn({{}});
    EXPECT_NEAR(std::abs(orientations(game)[0].w), 1, 1e-6) << world;
    game.add_target(way * 50);
    game.run(1);
    const Quat read = orientations(game)[0];
    EXPECT_LT(length(rotated(nose, read) - way), 1e-5) << world;
    EXPECT_LT(length(rotated(up, read) - up), 1e-5) << world;
    const Quat quarter{up.x * 3, up.y * 3, up.z * 3, 3};
    turn_all(game, enemy, quarter);
    EXPECT_LT(length(game.facings()[0] - rotated(nose, up, 90)), 1e-5) << world;
    expect_refused(game.world.set_orientations(enemy, std::array{Quat{}}.data()),
                   BESET_INVALID_ARGUMENT, "not zero");
  }
}

TEST(Flight, BankingLeansIntoATurnAndChangesNothingElse) {
  const auto fly = [](const char* bank, int ticks) {
    Game game(ships("'seek'", bank));
    game.add_target({-1e6, 1e4, 0});
    turn_all(game, game.spawn({{}}));
    game.run(ticks);
    const Vec left = cross_product({0, 0, 1}, game.facings()[0]);
    const double lean = 90 - degrees_apart(rotated({0, 0, 1}, orientations(game)[0]), left);
    return std::pair(game.positions()[0], lean);
  };
  EXPECT_NEAR(fly("bank = 40", 85).second, 40, 1);
  EXPECT_NEAR(fly("bank = 40", 300).second, 0, 0.1);
  EXPECT_NEAR(fly("", 85).second, 0, 0.01);
  EXPECT_EQ(fly("bank = 40", 85).first, fly("", 85).first);
}

TEST(Flight, TacticsOpenAPackOnEverySide) {
  for (const char* steer : {"'seek', 'flank'", "'surround'", "'angle'"}) {
    Game game("world.dimensions = 3\n" + steered_by(steer));
    game.add_target({});
    internal::Random random = draws(1);
    for (int index = 0; index < 60; ++index) {
      game.spawn({Vec{-30, 0, 0} + draw_in(random, 3, 3)});
    }
    game.run(6 * second);
    Box spread{};
    for (const Vec place : game.positions()) {
      spread = spread.joined({place, place});
    }
    EXPECT_GT(std::min({spread.high.y, spread.high.z, -spread.low.y, -spread.low.z}), 4) << steer;
    game.run(24 * second);
    EXPECT_LT(game.farthest_from({}), arrival_distance(60)) << steer;
  }
}

}  // namespace

}  // namespace beset::test
