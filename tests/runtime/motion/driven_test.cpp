#include "support/support.h"

namespace beset::test {
namespace {

// An engine that moves each driven body just as it wants, at a height of its own.
struct Puppets : Game {
  explicit Puppets(const std::string& steer = "'seek'")
      : Game("world.floor_gap = 2\n" + steered_by(steer, "driven = true") + "[enemy.free]") {}

  [[nodiscard]] std::vector<Vec3> wanted() const {
    return column<Vec3>(&beset_read_def::wanted_velocities);
  }
  [[nodiscard]] std::vector<Vec3> goals() const { return column<Vec3>(&beset_read_def::goals); }

  void follow(const std::vector<Enemy>& bodies, DriveDef def = {}) {
    std::vector<Vec3> places(bodies.size());
    for (size_t index = 0; index < bodies.size(); ++index) {
      places[index] = outer(positions()[bodies[index].slot] +
                            inner(wanted()[bodies[index].slot]) * (1.0F / second));
    }
    def.count = static_cast<uint32_t>(bodies.size());
    def.enemies = bodies.data();
    def.positions.data = places.data();
    require(world.drive(def));
  }
};

TEST(Driven, BesetNeverMovesOneButSaysWhatItWants) {
  Puppets game;
  game.add_wall(BESET_SHAPE_CIRCLE, {{0, 30}}, 3);
  const Target target = game.add_target({20, 0});
  const std::vector<Enemy> bodies = game.spawn({{}, {0, 30}});
  game.spawn({{-4, 0}}, 1);
  game.run(1);
  EXPECT_EQ(inner(game.wanted()[0]), (Vec{3, 0}));
  EXPECT_EQ(inner(game.goals()[0]), (Vec{20, 0}));
  EXPECT_TRUE(same(game.targets()[0], target));
  const Vec3 impulse{0, 20, 0};
  require(game.world.knock({bodies.data(), 1}, &impulse));
  game.run(1);
  EXPECT_NEAR(game.wanted()[0].y, 20 / (1 + 8.0 / second), 1e-3);
  game.run(12 * second, [&] { ASSERT_GT(length(game.positions()[2]), 0.9F); });
  EXPECT_EQ(game.positions()[0], Vec{});
  EXPECT_EQ(game.positions()[1], (Vec{0, 30}));
  EXPECT_LT(length(game.positions()[2] - Vec{20, 0}), 1.1F) << "the free one went round it";
}

TEST(Driven, BodiesThatFollowTheirWishArriveAndKeepApartAmongFreeOnes) {
  Puppets game;
  game.add_target({});
  const std::vector<Enemy> bodies = game.spawn(block({-15, -3}, 4, 16));
  game.spawn(block({12, -3}, 4, 16), 1);
  game.run(15 * second, [&] { game.follow(bodies); });
  EXPECT_LT(game.farthest_from({}), arrival_distance(32));
  EXPECT_LT(game.overlaps().back(), 0.15F);
}

TEST(Driven, AGoalIsFlaggedOnlyOnceItHasMovedEnough) {
  Puppets game;
  const Target target = game.add_target({20, 0});
  game.spawn({{}});
  std::vector<uint64_t> flagged;
  game.run_moving(target, {0, 3}, 2 * second, [&] {
    flagged.insert(flagged.end(), static_cast<size_t>(game.count_with(BESET_FLAG_NEW_GOAL)),
                   game.world.tick());
  });
  EXPECT_THAT(flagged, testing::ElementsAre(1, testing::AllOf(testing::Gt(75), testing::Lt(90))));
}

TEST(Driven, EveryTacticTakesTheEnginesRouteWhileItIsOutOfSight) {
  for (const char* steer : {"'seek'", "'surround'", "'encircle'", "'ring'"}) {
    Puppets game(steer);
    game.add_target({20, 0});
    const std::vector<Enemy> one = game.spawn({{}});
    const Vec3 route{-1, 0, 0};
    int32_t sees = 0;
    DriveDef def;
    def.routes.data = &route;
    def.sights.data = &sees;
    game.run(second, [&] { game.follow(one, def); });
    EXPECT_LT(game.positions()[0].x, -2) << steer;
    sees = 1;
    game.run(3 * second, [&] { game.follow(one, def); });
    EXPECT_GT(game.positions()[0].x, 3) << steer;
  }
}

TEST(Driven, OneArrivesAtAGoalThatTheEngineHasCorrected) {
  Puppets game("{ do = 'offset', ahead = 8 }");
  game.add_target({});
  const std::vector<Enemy> one = game.spawn({{20, 20}});
  game.run(1);
  const Vec3 reachable = outer(inner(game.goals()[0]) + Vec{0, 3});
  DriveDef def;
  def.goals.data = &reachable;
  game.follow(one, def);
  const int ticks = game.run_until(20 * second, [&] {
    game.follow(one);
    return game.count_with(BESET_FLAG_ARRIVED) == 1;
  });
  EXPECT_LT(ticks, 20 * second);
  EXPECT_LT(length(game.positions()[0] - inner(reachable)), 0.6F);
}

TEST(Floors, BodiesOnDifferentOnesNeitherCollideTouchNorAreHit) {
  Puppets game;
  game.add_target({0, 0, 5});
  const std::vector<Enemy> below = game.spawn({{-3, 0, 0}});
  game.spawn({{3, 0, 5}}, 1);
  std::vector<uint32_t> touchers;
  game.run(3 * second, [&] {
    game.follow(below);
    for (const Event& touch : game.events_of(BESET_EVENT_TOUCH)) {
      touchers.push_back(touch.enemy.slot);
    }
  });
  EXPECT_EQ(touchers, std::vector<uint32_t>{1});
  EXPECT_LT(length(game.positions()[0]), 0.3F);
  EXPECT_LT(length(game.positions()[1] - Vec{1, 0, 5}), 0.05F);
  EXPECT_EQ(game.goals()[0].z, 5);
  const CircleQuery upstairs{{0, 0, 4}, 9};
  uint32_t count = 0;
  require(game.world.query(QueryDef(), {&upstairs, 1}, &count));
  EXPECT_EQ(count, 1);
}

TEST(Driven, AnotherKindOrABadNumberIsRefusedWhole) {
  Puppets game;
  const std::array both{game.spawn({{}})[0], game.spawn({{5, 0}}, 1)[0]};
  const uint64_t before = game.world.hash();
  const std::array<Vec3, 2> places{{{1, 1, 1}, {2, 2, 2}}};
  const Vec3 bad{NAN, 0, 0};
  DriveDef def;
  def.count = 2;
  def.enemies = both.data();
  def.positions.data = places.data();
  expect_refused(game.world.drive(def), BESET_INVALID_ARGUMENT, "\"free\" is not a driven kind");
  def.count = 1;
  def.goals.data = &bad;
  expect_refused(game.world.drive(def), BESET_INVALID_ARGUMENT, "goal 0");
  EXPECT_EQ(game.world.hash(), before);
}

}  // namespace
}  // namespace beset::test
