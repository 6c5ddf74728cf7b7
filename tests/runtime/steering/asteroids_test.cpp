#include "core/scenario/standard_scenes.h"
#include "support/space_support.h"

namespace beset::test {

namespace {

struct Crossings {
  double mean_share = 0;  // of the ships that touched an asteroid
  double worst_share = 0;
  int late = 0;         // crossings in which some ship never arrived
  double twitches = 0;  // a second: changes of over 90 degrees a second in how a ship is turning
};

// Along each axis and a diagonal, each through a field of its own.
Crossings cross(const std::vector<std::string>& meshes, double drift, bool with_cone) {
  constexpr std::array<std::array<double, 3>, 4> ways{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}}};
  const uint64_t count = with_cone ? 8 : 16;
  std::vector<Level> levels;
  lab::PlayOptions options;
  for (const std::string& path : meshes) {
    options.meshes.push_back(levels.emplace_back(read_text(path)).level.get());
  }
  Crossings found;
  for (uint64_t index = 0; index < count; ++index) {
    options.seed = 100 + index;
    lab::Play play(
        lab::read_scenario(lab::asteroid_text({ways[index % 4], meshes, drift}), "crossing",
                           {with_cone ? "run.rest = 0" : "enemy.ship.steer = 'seek'"}),
        options);
    lab::Meter meter(play);
    const auto has_arrived = [&](const lab::Scene::Body& ship) {
      return length(ship.position - play.scene().targets[0].position) < arrival_distance(200);
    };
    std::vector<std::array<Vec, 2>> noses(200);
    double twitches = 0;
    // Without the cone, ships that are stuck by then have long since touched.
    const uint64_t last = play.ticks_in(with_cone ? 40 : 12);
    while (play.world().tick() < last && !std::ranges::all_of(play.scene().enemies, has_arrived)) {
      play.step();
      meter.observe();
      for (const lab::Scene::Body& ship : play.scene().enemies) {
        auto& [before, nose] = noses[ship.number];
        twitches +=
            length(ship.position) < 45 && length(ship.facing - nose * 2 + before) > 0.026F ? 1 : 0;
        before = std::exchange(nose, ship.facing);
      }
    }
    const lab::Metrics metrics = meter.report();
    EXPECT_LT(metrics.wall_depth, 0.005);
    found.late += play.world().tick() < last ? 0 : 1;
    found.mean_share += metrics.touch_share.value_or(1) / static_cast<double>(count);
    found.worst_share = std::max(found.worst_share, metrics.touch_share.value_or(1));
    // A crossing takes about 9 s.
    found.twitches += twitches / 200 / 9 / static_cast<double>(count);
  }
  fmt::print("{} the cone, drift {}: {:.4f} touch, at worst {:.3f}; {:.2f} twitches a second\n",
             with_cone ? "with" : "without", drift, found.mean_share, found.worst_share,
             found.twitches);
  return found;
}

void expect_safe(const std::vector<std::string>& meshes, double drift, double most) {
  const Crossings crossings = cross(meshes, drift, true);
  EXPECT_LE(crossings.worst_share, most);
  EXPECT_EQ(crossings.late, 0);
  EXPECT_LT(crossings.twitches, 1);
}

std::vector<std::string> published_asteroids() {
  return {published_meshes / "asteroid_sdl2.obj",
          published_meshes / "asteroid_spaceship_alpha.obj"};
}

TEST(Asteroids, ShipsCrossAFieldOfSpheres) { expect_safe({}, 0, 0.02); }
TEST(Asteroids, ShipsCrossAFieldOfDriftingSpheres) { expect_safe({}, 4, 0.05); }
// The slightest drift keeps a field out of the routes.
TEST(Asteroids, WithNeitherConeNorRoutesOverHalfTouchASphere) {
  EXPECT_GT(cross({}, 0.01, false).mean_share, 0.5);
}
TEST(Asteroids, RoutesAloneTakeNearlyAllPastSpheresThatStandStill) {
  EXPECT_LT(cross({}, 0, false).mean_share, 0.1);
}

TEST(Asteroids, ShipsCrossAFieldOfPublishedMeshes) {
  BESET_NEED_LEVELS(published_meshes);
  expect_safe(published_asteroids(), 0, 0.02);
}

TEST(Asteroids, ShipsCrossAFieldOfDriftingPublishedMeshes) {
  BESET_NEED_LEVELS(published_meshes);
  expect_safe(published_asteroids(), 4, 0.05);
}

TEST(Asteroids, WithNeitherConeNorRoutesOverHalfTouchAPublishedMesh) {
  BESET_NEED_LEVELS(published_meshes);
  EXPECT_GT(cross(published_asteroids(), 0.01, false).mean_share, 0.5);
}

// A box with no lid, which opens towards -x and has its floor at the origin.
void add_cup(Game& game, float radius, float depth) {
  add(game, box({}, {0.5, radius, radius}));
  for (const float side : {-radius, radius}) {
    add(game, box({-depth / 2, side, 0}, {depth / 2, 0.5, radius}));
    add(game, box({-depth / 2, 0, side}, {depth / 2, radius, 0.5}));
  }
}

TEST(Hollows, ARouteLeadsOutOfOneThatStandsStill) {
  for (const auto& [radius, depth] : {std::pair(3.0F, 12.0F), {30.0F, 30.0F}}) {
    Game game(ships());
    add_cup(game, radius, depth);
    game.add_target({40, 0, 0});
    game.spawn(block({-depth + 1, -1.2F}, 3, 9));
    const int ticks = game.run_until(60 * second, [&] {
      EXPECT_EQ(game.count_with(BESET_FLAG_BACKING_OUT), 0);
      return game.farthest_from({40, 0, 0}) < arrival_distance(9);
    });
    fmt::print("out of a still cup of radius {} in {} s\n", radius, ticks / second);
    // Half as long again as to fly to the rim, along the side and on to the target, and a turn.
    EXPECT_LT(ticks, (0.15 * (radius + depth + std::hypot(radius, 40)) + 3) * second);
  }
}

TEST(Hollows, AShipThatIsCaughtInOneThatMovesBacksOutAndGetsRound) {
  for (const auto& [radius, depth] :
       {std::pair(3.0F, 12.0F), {8.0F, 12.0F}, {15.0F, 25.0F}, {30.0F, 30.0F}}) {
    const auto seconds_taken = [&, radius = radius, depth = depth](const char* patience) {
      Game game(ships(fmt::format("'seek', {{ do = 'ray_cone', patience = {} }}", patience)));
      add_cup(game, radius, depth);
      game.add_target({40, 0, 0});
      game.spawn(block({-depth + 1, -1.2F}, 3, 9));
      int backing = 0;
      const int ticks = game.run_until(120 * second, [&] {
        tremble(game);
        backing += game.count_with(BESET_FLAG_BACKING_OUT);
        return game.farthest_from({40, 0, 0}) < arrival_distance(9);
      });
      EXPECT_EQ(backing > 0, std::string(patience) != "inf");
      return ticks / second;
    };
    const int seconds = seconds_taken("3");
    fmt::print("out of a cup of radius {} and depth {} in {} s\n", radius, depth, seconds);
    EXPECT_LT(seconds, 120);
    EXPECT_TRUE(radius < 10 || seconds_taken("inf") == 120) << "the cup is no trap";
  }
}

TEST(Hollows, ShipsRestOnATargetThatLiesAgainstARock) {
  for (const char* steer : {"'seek'", "'surround'", "'seek', 'flank'"}) {
    Game game(ships(std::string(steer) + ", 'ray_cone'"));
    add(game, sphere({0, 0, -8.6F}, 8));
    game.add_target({});
    game.spawn(block({-50, -4}, 5, 30, 2));
    game.run(40 * second);
    EXPECT_LT(game.farthest_from({}), arrival_distance(30)) << steer;
    EXPECT_LT(game.fastest(), 1) << steer;
  }
}

TEST(Hollows, ShipsFindTheEdgeOfABroadSlab) {
  Game game(ships());
  add(game, box({}, {1, 50, 50}));
  game.add_target({40, 0, 0});
  game.spawn(block({-40, -5}, 4, 20, 3));
  const int ticks = game.run_until(
      90 * second, [&] { return game.farthest_from({40, 0, 0}) < arrival_distance(20); });
  fmt::print("round a slab in {} s\n", ticks / second);
  EXPECT_LT(ticks, 60 * second);
}

TEST(Hollows, ShipsGoRoundAWallOrAPlanetThatIsFarTooLargeToSearchFinely) {
  for (const ObstacleDef& vast : {box({}, {1, 1500, 1500}), sphere({}, 1000)}) {
    Game game(ships("'seek', 'ray_cone'", "[enemy.grunt.state.only]\nspeed = 100"));
    add(game, vast);
    const Vec target{vast.radius + 10, 5, 5};
    game.add_target(target);
    game.spawn(block(target * -1, 3, 5, 3));
    const int ticks = game.run_until(
        90 * second, [&] { return game.farthest_from(target) < arrival_distance(5); });
    fmt::print("round something vast in {} s\n", ticks / second);
    // Either way round is about 3,100 long.
    EXPECT_LT(ticks, 45 * second);
  }
}

TEST(Hollows, ShipsGoRoundAPlanetToATargetOnItsFarSide) {
  Game game(ships());
  add(game, sphere({}, 30));
  game.add_target({32, 0, 0});
  internal::Random random = draws(1);
  for (int index = 0; index < 30; ++index) {
    game.spawn({Vec{-60, 0, 0} + draw_in(random, 20, 3)});
  }
  const int ticks = game.run_until(
      60 * second, [&] { return game.farthest_from({32, 0, 0}) < arrival_distance(30); });
  fmt::print("round a planet in {} s\n", ticks / second);
  EXPECT_LT(ticks, 30 * second);
}

const char* const cars =
    "enemy.car = { speed = 10, turn_rate = 120, steer = ['seek', 'ray_cone'] }\n";

TEST(Fan, CarsCrossAFieldOfRocksIn2D) {
  const std::string text = std::string("format = 1\n") + cars + R"(
    obstacle = { count = 25, ball.radius = 45, radius = [1.5, 3] }
    spawn = { enemy = "car", count = 20, area = { min = [-80, -30], max = [-55, 30] } }
    target.at = [65, 0]
    run.seconds = 60)";
  double with = 0;
  double without = 0;
  for (uint64_t seed = 1; seed <= 10; ++seed) {
    const lab::Metrics metrics = play_text(text, {}, seed);
    EXPECT_LT(metrics.mean_distance, 3.5) << seed;
    with += metrics.touch_share.value_or(1) / 10;
    without += play_text(text, {"enemy.car.steer = 'seek'"}, seed).touch_share.value_or(0) / 10;
  }
  fmt::print("{:.3f} of cars touch with the fan, and {:.3f} without\n", with, without);
  EXPECT_LT(with, 0.05);
  EXPECT_GT(without, 0.5);
}

TEST(Fan, CarsStillFollowARouteThroughDoors) {
  const auto seconds_taken = [](const char* steer) {
    Game game(room(30) + steered_by(steer, "speed = 6\nturn_rate = 180"));
    for (const auto& [x, door] : {std::pair(-10.0F, 12.0F), {10.0F, -12.0F}}) {
      game.add_wall(BESET_SHAPE_BOX, {{x, -30}, {x + 1, door - 1}});
      game.add_wall(BESET_SHAPE_BOX, {{x, door + 1}, {x + 1, 30}});
    }
    game.add_target({25, 10});
    game.spawn(block({-25, -15}, 3, 12, 2));
    return game.run_until(90 * second, [&] {
      return game.farthest_from({25, 10}) < arrival_distance(12);
    }) / double{second};
  };
  const double plain = seconds_taken("'seek'");
  const double with = seconds_taken("'seek', 'ray_cone'");
  fmt::print("{:.1f} s through two doors with the fan, and {:.1f} s without\n", with, plain);
  EXPECT_LT(with, 1.5 * plain);
}

}  // namespace

}  // namespace beset::test
