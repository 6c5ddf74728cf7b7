#include "support/space_support.h"

namespace beset::test {

namespace {

const char* const plain_cone =
    "'seek', { do = 'ray_cone', spacing = 10, length = 10, recovery = 0 }";

// One that flees has no route, so it leaves no solid to that.
const char* const unrouted_cone =
    "'flee', { do = 'ray_cone', spacing = 10, length = 10, recovery = 0 }";

// A ship at the origin that has this orientation, with debugging on.
Enemy launch(Game& game, Quat orientation = {0, 0, 0, 1}) {
  const std::vector<Enemy> ship = game.spawn({{}});
  require(game.world.set_orientations(ship, &orientation));
  require(game.world.set_debug(true));
  return ship[0];
}

Vec dodge_of(Game& game, Enemy ship) {
  game.run(1);
  Explanation why;
  require(game.world.explain(ship, why));
  return inner(why.pulls[1].pull);
}

TEST(RayCone, ARayIsTheNosePitchedAboutItsOwnRightThenTurnedAboutItsOwnUp) {
  for_many_seeds(20, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const int side = 1 + static_cast<int>(seed % 4);
    const float spacing = random.between(1, 22);
    Game game(
        ships(fmt::format("{{ do = 'ray_cone', side_rays = {}, spacing = {} }}", side, spacing)));
    const Quat orientation = draw_rotation(random);
    launch(game, orientation);
    const Vec nose = rotated({1, 0, 0}, orientation);
    const Vec up = rotated({0, 0, 1}, orientation);
    const std::vector<Ray> rays = coming_rays(game);
    ASSERT_EQ(rays.size(), (2 * side + 1) * (2 * side + 1));
    for (int index = 0; const Ray& ray : rays) {
      const int x = index % (2 * side + 1) - side;
      const int y = index++ / (2 * side + 1) - side;
      const Vec expected = rotated(rotated(nose, cross_product(nose, up), y * double{spacing}), up,
                                   x * double{spacing});
      EXPECT_LT(length(inner(ray.direction) - expected), 1e-5);
    }
  });
}

// Where each ray of the last tick ended, and whether on a hit.
std::vector<std::pair<Vec, beset_debug_layer>> ray_ends(const Game& game) {
  std::vector<std::pair<Vec, beset_debug_layer>> ends;
  for (const DebugShape& shape : game.world.debug_shapes()) {
    if (shape.layer == BESET_DEBUG_CLEAR_RAY || shape.layer == BESET_DEBUG_HIT_RAY) {
      ends.emplace_back(inner(shape.to), shape.layer);
    }
  }
  return ends;
}

TEST(RayCone, TurningAWholeSceneTurnsTheRaysWithIt) {
  int hits = 0;
  for_many_seeds(60, [&](uint64_t seed) {
    const auto fly = [&](const Quat& turn) {
      internal::Random random = draws(seed);
      Game game(ships("'flee', 'ray_cone'"));
      for (const Obstacle obstacle : add_random_obstacles(game, random, 40, 9)) {
        ObstacleDef def;
        require(game.world.get_obstacle(obstacle, def));
        const Vec away = inner(def.position) + normalized_or(inner(def.position), {}) * 8;
        def.position = outer(rotated(away, turn));
        def.rotation = after(turn, def.rotation);
        require(game.world.set_obstacle(obstacle, def));
      }
      game.add_target(rotated(random.direction(3) * 60, turn));
      launch(game, after(turn, draw_rotation(random)));
      game.run(1 + static_cast<int>(seed % 8));
      return game;
    };
    internal::Random random = draws(seed + 1);
    const Quat turn = draw_rotation(random);
    Game plain = fly({0, 0, 0, 1});
    Game turned = fly(turn);
    const std::vector<Ray> rays = coming_rays(turned);
    ASSERT_EQ(rays.size(), 25);
    for (size_t index = 0; const Ray& ray : coming_rays(plain)) {
      EXPECT_LT(length(rotated(inner(ray.origin), turn) - inner(rays[index].origin)), 1e-3);
      EXPECT_LT(length(rotated(inner(ray.direction), turn) - inner(rays[index++].direction)), 1e-3);
    }
    const auto turned_ends = ray_ends(turned);
    for (const auto& end : ray_ends(plain)) {
      hits += end.second == BESET_DEBUG_HIT_RAY ? 1 : 0;
      EXPECT_TRUE(std::ranges::any_of(turned_ends, [&](const auto& other) {
        return other.second == end.second && length(other.first - rotated(end.first, turn)) < 0.02;
      }));
    }
  });
  EXPECT_GT(hits, 50);
}

// The rule, as plainly as it can be put. Gives every ray that ties for the best.
std::vector<Vec> best_rays(const std::vector<Ray>& rays, const std::vector<RayHit>& hits) {
  std::vector<double> scores;
  const bool all_hit =
      std::ranges::all_of(hits, [](RayHit hit) { return std::isfinite(hit.distance); });
  for (size_t ray = 0; ray < rays.size(); ++ray) {
    double nearest =
        std::isfinite(hits[ray].distance) ? 0 : std::numeric_limits<double>::infinity();
    for (size_t other = 0; other < rays.size(); ++other) {
      if (std::isfinite(hits[other].distance)) {
        nearest =
            std::min<double>(nearest, length(inner(rays[ray].direction) * rays[ray].length -
                                             inner(rays[other].direction) * hits[other].distance));
      }
    }
    scores.push_back(all_hit ? hits[ray].distance : nearest);
  }
  std::vector<Vec> best;
  for (size_t ray = 0; ray < rays.size(); ++ray) {
    if (std::isfinite(scores[ray]) && scores[ray] >= std::ranges::max(scores) * 0.999) {
      best.push_back(inner(rays[ray].direction));
    }
  }
  return best;
}

TEST(RayCone, TakesTheClearRayWhoseEndIsFarthestFromEveryHit) {
  int dodges = 0;
  for_many_seeds(300, [&](uint64_t seed) {
    internal::Random random = draws(seed);
    const uint32_t dimensions = seed % 4 == 0 ? 2 : 3;
    Game game(fmt::format("world.dimensions = {}\n", dimensions) + steered_by(unrouted_cone));
    // Some fields are so dense that more is near than a ship can list.
    add_random_obstacles(game, random, seed % 5 == 0 ? 90 : 12, 16);
    add_random_walls(game, random, dimensions == 2 ? 3 : 0);
    game.add_target(random.direction(dimensions) * 100);
    const Enemy ship = launch(game, draw_rotation(random));
    float room = 0;
    require(game.world.wall_distances(std::array{Vec3{}}, 1, &room));
    if (room < 0.5F) {
      return;
    }
    const std::vector<Ray> rays = coming_rays(game);
    ASSERT_EQ(rays.size(), dimensions == 3 ? 25 : 5);
    const std::vector<Vec> best = best_rays(rays, cast(game, rays));
    const Vec dodge = dodge_of(game, ship);
    dodges += best.empty() ? 0 : 1;
    EXPECT_EQ(game.count_with(BESET_FLAG_AVOIDING), best.empty() ? 0 : 1);
    EXPECT_TRUE(best.empty() ? dodge == Vec{} : std::ranges::any_of(best, [&](Vec way) {
      return degrees_apart(way, dodge) < 0.01;
    }));
  });
  EXPECT_GT(dodges, 60);
}

TEST(RayCone, OnATieItTakesTheRayNearerTheTarget) {
  for (const Vec side : {Vec{0, 1, 1}, Vec{0, -1, 1}, Vec{0, 1, -1}, Vec{0, -1, -1}}) {
    Game game(ships(plain_cone));
    add(game, sphere({8, 0, 0}, 0.3F));
    game.add_target(Vec{50, 0, 0} + side);
    const Vec corner = rotated(rotated({1, 0, 0}, {0, -1, 0}, 20 * side.z), {0, 0, 1}, 20 * side.y);
    EXPECT_LT(degrees_apart(dodge_of(game, launch(game)), corner), 0.01) << side;
  }
}

TEST(RayCone, WhenEveryRayHitsItTakesTheLongestAndBrakes) {
  Game game(ships(plain_cone));
  ObstacleDef cliff = box({6, 0, 0}, {1, 50, 50});
  cliff.rotation = {0, 0.03F, 0.05F, 1};
  add(game, cliff);
  game.add_target({50, 0, 0});
  const Enemy ship = launch(game);
  const std::vector<Ray> rays = coming_rays(game);
  const std::vector<Vec> longest = best_rays(rays, cast(game, rays));
  const Vec dodge = dodge_of(game, ship);
  ASSERT_EQ(longest.size(), 1);
  EXPECT_LT(degrees_apart(dodge, longest[0]), 0.01);
  EXPECT_LT(length(dodge), 0.5);
}

TEST(RayCone, AllowsForTheShipsRadius) {
  for (const float radius : {0.2F, 1.0F}) {
    Game game(ships("'seek', { do = 'ray_cone', spacing = 1, length = 10, margin = 0 }",
                    fmt::format("radius = {}", radius)));
    add(game, sphere({5, 1.9F, 0}, 1));
    game.add_target({50, 0, 0});
    EXPECT_EQ(dodge_of(game, launch(game)) != Vec{}, radius == 1);
  }
}

TEST(RayCone, DoesNotDodgeDebrisOtherShipsOrWhatLiesBeyondTheTarget) {
  Game game(ships("'seek', 'ray_cone'", "[enemy.hulk]\nspeed = 0"));
  ObstacleDef debris = sphere({8, 0, 0}, 3);
  debris.loose = 1;
  add(game, debris);
  add(game, box({32, 0, 0}, {1.5, 50, 50}));
  game.add_target({30, 0, 0});
  const Enemy ship = launch(game);
  game.spawn({{16, 1.5, 0}}, 1);
  for (int tick = 0; tick < 4 * second; ++tick) {
    ASSERT_EQ(dodge_of(game, ship), Vec{}) << tick;
  }
  EXPECT_LT(length(game.positions()[0] - Vec{29, 0, 0}), 0.05);
}

TEST(RayCone, DefaultsFollowFromSpeedTurnRateAndRadius) {
  const auto first_ray = [](float speed, float turn_rate, float radius) {
    Game game(
        fmt::format("world.dimensions = 3\nenemy.a = {{ steer = 'ray_cone', speed = {}, turn_rate "
                    "= {}, radius = {} }}",
                    speed, turn_rate, radius));
    launch(game);
    return coming_rays(game)[0];
  };
  const Ray usual = first_ray(10, 120, 0.5);
  EXPECT_NEAR(usual.length, 11 + 10.0 / 60, 1e-4);
  EXPECT_NEAR(first_ray(10, 60, 0.5).length, 21 + 10.0 / 60, 1e-4);
  EXPECT_NEAR(first_ray(320, 120, 16).length, 32 * usual.length, 1e-3);
  EXPECT_NEAR(first_ray(320, 120, 16).radius, 32 * usual.radius, 1e-4);
  EXPECT_LT(first_ray(10, 120, 2).direction.x, usual.direction.x) << "a broad ship looks wider";
}

TEST(RayCone, AConePastARightAngleIsRefusedWithWhatToLower) {
  expect_refused(
      World().load("format = 1\n" + ships("{ do = 'ray_cone', side_rays = 4, spacing = 25 }")),
      BESET_BAD_TEXT,
      "opens 100 degrees from the nose, and the most is 90: lower spacing to 22.5, or side_rays to "
      "3");
  Game game(ships("{ do = 'ray_cone', side_rays = 1, spacing = 90 }"));
  expect_refused(game.world.set_parameter(0, "ray_cone.side_rays", 2), BESET_INVALID_ARGUMENT,
                 "lower spacing to 45");
  launch(game);
  EXPECT_EQ(coming_rays(game).size(), 9);
  expect_refused(game.world.set_steering(0, std::array{"ray_cone", "ray_cone"}),
                 BESET_INVALID_ARGUMENT, "only once");
}

// The game's physics is a second world. In the first, only the answers show the asteroids.
TEST(HostRays, AnswersSteerAsTheWorldsOwnObstaclesDo) {
  Game own(ships());
  Game asking(ships());
  for (Game* game : {&own, &asking}) {
    game->add_target({60, 0, 0});
    const std::vector<Enemy> fleet = game->spawn(block({-40, -12}, 3, 18, 5));
    require(
        game->world.set_orientations(fleet, std::vector(fleet.size(), Quat{0, 0, 0, 1}).data()));
  }
  for (const Vec centre : {Vec{-12, -8, 1}, Vec{-8, 7, -2}, Vec{10, 0, 0.5}}) {
    add(own, sphere(centre, 4));
  }
  int dodges = 0;
  for (int tick = 0; tick < 3 * second; ++tick) {
    std::vector<float> distances;
    std::ranges::transform(cast(own, coming_rays(asking)), std::back_inserter(distances),
                           &RayHit::distance);
    require(asking.world.answer_rays(distances));
    // A frame too short for a tick keeps the answers.
    require(asking.world.advance(0));
    asking.run(1);
    own.run(1);
    dodges += asking.count_with(BESET_FLAG_AVOIDING);
  }
  EXPECT_GT(dodges, 200);
  for (size_t index = 0; const Vec place : own.positions()) {
    EXPECT_LT(length(place - asking.positions()[index++]), 0.05);
  }
}

TEST(HostRays, AnswersAreCheckedUsedOnceAndStayWithTheirShip) {
  Game game(ships());
  game.add_target({60, 0, 0});
  const Enemy first = launch(game);
  expect_refused(game.world.answer_rays({}), BESET_INVALID_ARGUMENT, "call beset_world_rays");
  const std::vector<Enemy> other = game.spawn({{0, 9, 0}, {0, 18, 0}});
  require(game.world.set_orientations({other.data(), 1}, std::array{Quat{0, 0, 0, 1}}.data()));
  std::vector<float> distances(coming_rays(game).size(), 3);
  ASSERT_EQ(distances.size(), 50) << "the last faces nowhere yet";
  expect_refused(game.world.answer_rays(std::span(distances).first(49)), BESET_INVALID_ARGUMENT,
                 "49 answers for 50 rays");
  expect_refused(game.world.answer_rays(std::vector(50, NAN)), BESET_INVALID_ARGUMENT, "answer 0");
  require(game.world.answer_rays(distances));
  require(game.world.remove({&first, 1}));
  launch(game);
  game.run(1);
  EXPECT_THAT(game.flags(),
              testing::ElementsAre(BESET_FLAG_PURSUING, BESET_FLAG_AVOIDING, BESET_FLAG_PURSUING));
  game.run(1);
  EXPECT_EQ(game.count_with(BESET_FLAG_AVOIDING), 0);
}

}  // namespace

}  // namespace beset::test
