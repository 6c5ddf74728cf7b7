// Tactics in 3D, and the bots that fly against them.
#include "support/space_support.h"

namespace beset::test {

namespace {

// Half the opening of the widest cone round `centre` that holds none of them, by trying many.
double widest_gap_degrees(const std::vector<Vec>& places, Vec centre) {
  internal::Random random = draws(7);
  double widest = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Vec direction = random.direction(3);
    double nearest = 180;
    for (const Vec place : places) {
      nearest = std::min(nearest, degrees_apart(place - centre, direction));
    }
    widest = std::max(widest, nearest);
  }
  return widest;
}

// Of a cone that holds that share of a sphere.
double cone_degrees(double share) { return std::acos(1 - 2 * share) * 180 / std::numbers::pi; }

TEST(Spheres, ARingIsAnEvenSphereAndThenCharges) {
  for (const int count : {6, 20, 150}) {
    Game game(ships("{ do = 'ring', radius = 12, wait = 3, timeout = 60 }"));
    const Vec centre{3, -4, 20};
    game.add_target(centre);
    game.spawn(block({-40, 0, 0}, 10, count, 2));
    EXPECT_LT(game.run_until(40 * second, [&] { return game.count_with(BESET_FLAG_FORMED) > 0; }),
              30 * second);
    game.run(second);
    EXPECT_NEAR(game.nearest_to(centre), 12, 1) << count;
    EXPECT_NEAR(game.farthest_from(centre), 12, 1) << count;
    EXPECT_LT(widest_gap_degrees(game.positions(), centre), 1.7 * cone_degrees(1.0 / count));
    game.run(10 * second);
    EXPECT_LT(game.farthest_from(centre), arrival_distance(count));
  }
}

TEST(Spheres, ARingThatDoesNotFollowStaysPutThroughAShift) {
  Game game(ships("{ do = 'ring', radius = 8, wait = 100, follow = false }"));
  const Target player = game.add_target({0, 0, 20});
  game.spawn(block({-20, 0, 0}, 4, 12, 2));
  game.run_until(30 * second, [&] { return game.count_with(BESET_FLAG_FORMED) > 0; });
  require(game.world.teleport_target(player, {0, 0, 60}));
  require(game.world.shift({5, 6, 7}));
  game.run(5 * second);
  EXPECT_NEAR(game.farthest_from({5, 6, 27}), 8, 1);
}

TEST(Spheres, ThoseThatStandOffComeToRestAtPostsAllRound) {
  for (const int count : {8, 40}) {
    Game game(ships("{ do = 'stand_off', distance = 10 }"));
    game.add_target({});
    game.spawn(block({-40, 0, 0}, 8, count, 2));
    game.run(40 * second);
    EXPECT_GT(game.nearest_to({}), 8.5) << count;
    EXPECT_LT(game.farthest_from({}), 14) << count;
    EXPECT_LT(widest_gap_degrees(game.positions(), {}), 1.7 * cone_degrees(1.0 / 8)) << count;
    EXPECT_LT(game.fastest(), 1) << count;
  }
}

TEST(Spheres, PlacesThatAWallClosesOffAreLeftOut) {
  for (const char* steer :
       {"{ do = 'stand_off', distance = 10 }, 'ray_cone'",
        "{ do = 'ring', radius = 10, wait = 100, timeout = 100 }, 'ray_cone'"}) {
    Game game(ships(steer));
    add(game, box({4, 0, 0}, {1, 40, 40}));
    game.add_target({});
    game.spawn(block({-30, 0, 0}, 4, 16, 2));
    game.run(30 * second);
    EXPECT_GT(game.nearest_to({}), 8) << steer;
    EXPECT_LT(game.farthest_from({}), 13) << steer;
    EXPECT_LT(game.fastest(), 1) << steer;
  }
}

TEST(Spheres, ShipsThatShareAPatrolsPostComeToRest) {
  Game game("world.bounds = { min = [0, 0, 0], max = [40, 40, 40] }\n" + ships("'patrol'"));
  game.add_target({35, 35, 35});
  game.spawn(block({3, 3, 3}, 4, 12, 2));
  game.run(15 * second);
  EXPECT_LT(game.farthest_from({10, 10, 10}), 5);
  EXPECT_LT(game.fastest(), 0.1);
}

TEST(Spheres, APatrolWaitsInTheMiddleOfItsBoxAndHuntsWithinIt) {
  Game game("world.bounds = { min = [0, 0, 0], max = [40, 40, 40] }\n" + ships("'patrol'"));
  const Target player = game.add_target({5, 5, 5});
  const std::vector<Enemy> guard = game.spawn({{3, 3, 38}});
  game.run(5 * second);
  EXPECT_LT(game.farthest_from({10, 10, 30}), 1);
  const Vec3 low{30, 30, 0};
  const Vec3 high{40, 40, 6};
  require(game.world.set_zone(guard, low, high));
  require(game.world.teleport_target(player, {38, 38, 12}));
  game.run(10 * second);
  EXPECT_LT(game.farthest_from({35, 35, 3}), 1);
  require(game.world.teleport_target(player, {32, 38, 5}));
  game.run(4 * second);
  EXPECT_LT(game.farthest_from({32, 38, 5}), 1.2);
}

TEST(Spheres, EncirclersCloseFromEverySideWhereSeekersComeFromOne) {
  const auto widest_gap = [](const char* steer) {
    Game game(ships(steer));
    game.add_target({});
    game.spawn(block({-120, -8, 0}, 8, 64, 2));
    double least = 180;
    for (int look = 0; look < 80 && game.nearest_to({}) > 2; ++look) {
      game.run(second / 2);
      least = std::min(least, widest_gap_degrees(game.positions(), {}));
    }
    return least;
  };
  EXPECT_LT(widest_gap("'encircle'"), 75);
  EXPECT_GT(widest_gap("'seek'"), 120);
}

lab::Metrics dogfight(const char* bot, const char* steer, uint64_t seed) {
  return play_text(read_text(source_file("scenarios/dogfight.toml")),
                   {fmt::format("target.0.bot = '{}'", bot),
                    fmt::format("enemy.fighter.steer = [{}, 'ray_cone']", steer)},
                   seed);
}

TEST(Dogfight, EveryFlyingBotOutfliesSeek) {
  for (const char* bot : {"kite", "gap", "planner"}) {
    EXPECT_LT(dogfight(bot, "'seek'", 1).hits_per_minute.value_or(99), 6) << bot;
  }
}

TEST(Dogfight, EncircleHitsThePlanner) {
  lab::Mean hits;
  for (uint64_t seed = 1; seed <= 8; ++seed) {
    hits.add(dogfight("planner", "'encircle'", seed).hits_per_minute.value_or(0));
  }
  EXPECT_GT(hits.value().value_or(0), 15);
}

TEST(Dogfight, ABotKeepsToItsTurnRateAndOutOfTheAsteroids) {
  lab::Play play(lab::read_scenario(read_text(source_file("scenarios/dogfight.toml")), "dogfight",
                                    {"target.0.turn_rate = 90", "run.seconds = 20"}));
  Vec before;
  int sharp = 0;
  double climbed = 0;
  while (!play.finished()) {
    play.step();
    const lab::Scene::TargetState& bot = play.targets()[0];
    // The arena's asteroids are a tick behind.
    const double room = obstacle_distance_oracle(play.world(), bot.position);
    ASSERT_GT(room, 0.45);
    sharp += length(before) > 2 && degrees_apart(before, bot.velocity) * second > 100 ? 1 : 0;
    climbed += std::abs(bot.velocity.z) / second;
    before = bot.velocity;
  }
  // It is turned faster only as it scrapes along something.
  EXPECT_LT(sharp, 20);
  EXPECT_GT(climbed, 30);
}

}  // namespace

}  // namespace beset::test
