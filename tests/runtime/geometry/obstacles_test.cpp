#include "support/space_support.h"

namespace beset::test {

namespace {

// Marches along the ray by the oracle's distances.
double first_touch(const World& world, const Ray& ray, double radius) {
  double gone = 0;
  for (int step = 0; step < 400 && gone < ray.length; ++step) {
    const double gap =
        obstacle_distance_oracle(
            world, inner(ray.origin) + inner(ray.direction) * static_cast<float>(gone)) -
        radius;
    if (gap < 1e-4) {
      return gone;
    }
    gone += gap;
  }
  return std::min<double>(gone, ray.length);
}

TEST(Obstacles, DistancesEqualABruteForceSearch) {
  for_many_seeds(10, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const uint32_t dimensions = 2 + seed % 2;
    Game game(fmt::format("world.dimensions = {}", dimensions));
    add_random_obstacles(game, random, 24, 12);
    for (int trial = 0; trial < 100; ++trial) {
      const Vec3 point = outer(draw_in(random, 14, dimensions));
      float distance = 0;
      require(game.world.wall_distances({&point, 1}, 3, &distance));
      ASSERT_NEAR(distance, std::min(obstacle_distance_oracle(game.world, inner(point)), 3.0),
                  1e-3);
    }
  });
}

TEST(Obstacles, In2DAHunterFollowsTheEdgeOfOneThatIsInItsWay) {
  // The last lies against the bounds, so only one of its ends can be passed.
  for (const ObstacleDef& obstacle :
       {sphere({}, 2), box({}, {1, 3, 1}), box({0, 6, 0}, {1, 9, 1})}) {
    for (const int count : {1, 40}) {
      Game game(room(15) + "[enemy.grunt]");
      add(game, obstacle);
      game.add_target({10, 0});
      game.spawn(block({-10, 0}, 5, count));
      game.run(30 * second);
      EXPECT_LT(game.farthest_from({10, 0}), arrival_distance(count)) << count;
    }
  }
}

TEST(Obstacles, ARayRunsUntilItsBallWouldTouch) {
  int hits = 0;
  for_many_seeds(10, [&](uint64_t seed) {
    internal::Random random = draws(seed);
    const uint32_t dimensions = seed % 4 == 0 ? 2 : 3;
    Game game(fmt::format("world.dimensions = {}", dimensions));
    add_random_obstacles(game, random, 12, 10);
    for (int trial = 0; trial < 60; ++trial) {
      const Vec origin = draw_in(random, 12, dimensions);
      const Ray ray{outer(origin),
                    outer(random.direction(dimensions)),
                    20,
                    trial % 3 == 0 ? 0 : random.between(0.1F, 1),
                    {}};
      if (obstacle_distance_oracle(game.world, origin) > ray.radius * 1.03 + 0.01) {
        const float distance = std::min(cast(game, {ray})[0].distance, ray.length);
        hits += distance < ray.length ? 1 : 0;
        ASSERT_GE(distance + 0.002, first_touch(game.world, ray, ray.radius + 0.002));
        const Vec end = origin + inner(ray.direction) * distance;
        ASSERT_LE(distance - 0.01,
                  first_touch(game.world, ray, ray.radius) + (ray.radius == 0 ? 0.05 : 0.02));
        ASSERT_TRUE(distance == ray.length ||
                    std::abs(obstacle_distance_oracle(game.world, end) - ray.radius) < 0.002);
      }
    }
  });
  EXPECT_GT(hits, 100);
}

TEST(Obstacles, ARayMeetsWallsAndBoundsAndNamesAnObstacle) {
  Game game("world.plane = 'xz'\n" + room(20) +
            "wall = [{ line = [[5, -3], [5, 3]] }, { circle = { center = [0, 9], radius = 2 } }]");
  ObstacleDef turned = box({-10, 0, 0}, {4, 0, 1});
  turned.rotation = {0, std::sin(0.2F), 0, std::cos(0.2F)};
  const Obstacle crate = add(game, turned);
  ObstacleDef debris = sphere({2, 0, 0}, 1);
  debris.loose = 1;
  add(game, debris);
  // About y, a positive turn takes x towards -z, so the near end has moved that way.
  const Vec end = Vec{-10, 0, 0} + Vec{std::cos(0.4F), 0, -std::sin(0.4F)} * 4;
  const std::vector<RayHit> hits = cast(game, {{{}, {2, 0, 0}, 50, 0.5, {}},
                                               {{}, {0, 0, 1}, 50, 0.5, {}},
                                               {{}, {0, 0, -1}, 50, 0.5, {}},
                                               {{0, 0, end.z}, {-1, 0, 0}, 50, 0, {}},
                                               {{4.8F, 0, 0}, {0, 0, 1}, 10, 0.5, {}}});
  EXPECT_NEAR(hits[0].distance, 4.5, 1e-4);
  EXPECT_NEAR(hits[1].distance, 6.5, 1e-4);
  EXPECT_NEAR(hits[2].distance, 19.5, 1e-4);
  EXPECT_NEAR(hits[3].distance, -end.x, 1e-3);
  EXPECT_EQ(hits[4].distance, internal::infinity) << "beside a wall, but not towards it";
  EXPECT_EQ(hits[0].obstacle.generation, 0);
  EXPECT_EQ(hits[3].obstacle.generation, crate.generation);
}

TEST(Obstacles, NoBodyEverEndsInsideOneAsTheyComeMoveAndGo) {
  for_many_seeds(6, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const uint32_t dimensions = seed % 3 == 0 ? 2 : 3;
    Game game(fmt::format(
        "world.dimensions = {}\nenemy = {{ a.speed = 10, b = {{ speed = 90, radius = 0.2 }} }}",
        dimensions));
    std::vector<Obstacle> obstacles = add_random_obstacles(game, random, 10, 9);
    game.add_target({});
    for (uint32_t index = 0; index < 24; ++index) {
      game.spawn({draw_in(random, 12, dimensions)}, index % 2);
    }
    const float speed = random.between(0.02F, 1);
    const auto stir = [&] {
      for (const Obstacle obstacle : obstacles) {
        ObstacleDef def;
        require(game.world.get_obstacle(obstacle, def));
        const Vec3 position =
            outer(inner(def.position) + normalized_or(left_of(inner(def.position)), {}) * speed);
        const Quat rotation = after({0, 0, speed * 0.1F, 1}, def.rotation);
        require(game.world.move_obstacles({&obstacle, 1}, &position, &rotation));
      }
      if (game.world.tick() % 20 == 0) {
        ObstacleDef def;
        require(game.world.get_obstacle(obstacles[0], def));
        require(game.world.remove_obstacle(obstacles[0]));
        def.position = outer(game.positions()[0]);
        obstacles.erase(obstacles.begin());
        obstacles.push_back(add(game, def));
      }
    };
    game.run(90, [&] {
      const std::vector<float> radii = game.radii();
      for (size_t index = 0; const Vec place : game.positions()) {
        ASSERT_GT(obstacle_distance_oracle(game.world, place), radii[index++] * 0.99)
            << game.world.tick();
      }
      stir();
    });
  });
}

TEST(Obstacles, NoSpeedTakesAShipThroughASheet) {
  const Level sheet("v 0 -999 -999\nv 0 999 -999\nv 0 999 999\nv 0 -999 999\nf 1 2 3 4");
  for (const int speed : {3, 40, 3000}) {
    Game game(fmt::format(
        "world.dimensions = 3\nenemy.a = {{ speed = {}, acceleration = inf, steer = 'flee' }}",
        speed));
    require(Status::of(beset_level_apply, sheet.level.get(), game.world.handle()));
    game.add_target({-9000, 5, 5});
    game.spawn(block({-9, -3}, 5, 25));
    game.run(4 * second, [&] {
      ASSERT_LT(std::ranges::max(game.positions(), {}, &Vec::x).x, -0.495) << speed;
    });
    EXPECT_GT(std::ranges::max(game.positions(), {}, &Vec::x).x, -0.6) << speed;
  }
}

TEST(Obstacles, OneThatDriftsPushesAShipAlongAndSqueezesItOutAgainstTheBounds) {
  Game game(
      "world = { dimensions = 3, bounds = { min = [-20, -20, -20], max = [5, 20, 20] } "
      "}\n[enemy.a]");
  const Obstacle press = add(game, box({-4, 0, 0}, {2, 3, 3}));
  game.spawn({{0, 1, 0}});
  float x = -4;
  const auto push = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      const Vec3 place{x += 0.1F, 0, 0};
      require(game.world.move_obstacles({&press, 1}, &place));
      require(game.world.advance(1.0 / 20));
      ASSERT_GT(obstacle_distance_oracle(game.world, game.positions()[0]), 0.495);
      ASSERT_LT(game.positions()[0].x, 4.505);
    }
  };
  push(40);
  EXPECT_LT(length(game.positions()[0] - Vec{2.5, 1, 0}), 0.01);
  EXPECT_NEAR(game.velocities()[0].x, 2, 0.01) << "the frame's move is spread over its ticks";
  push(40);
}

TEST(Obstacles, AClosedMeshIsSolidInsideUnlessItIsHollow) {
  for (const int hollow : {0, 1}) {
    Game game("world.dimensions = 3\n[enemy.a]");
    const Level rock(read_text(source_file("scenarios/rock.obj")), 10);
    MeshDef mesh = rock.mesh();
    mesh.hollow = hollow;
    ObstacleDef def;
    def.shape = BESET_SHAPE_MESH;
    require(game.world.add_mesh(mesh, &def.mesh));
    add(game, def);
    game.spawn({{}});
    game.run(1);
    EXPECT_EQ(game.farthest_from({}) > 7, hollow == 0);
    EXPECT_EQ(game.fastest(), 0);
  }
}

TEST(Obstacles, EachMeetingIsOneBumpAndLooseDebrisStopsNothing) {
  Game game(ships("'flee'"));
  ObstacleDef def = sphere({10, 0, 0}, 1);
  def.loose = 1;
  const Obstacle debris = add(game, def);
  const Obstacle rock = add(game, box({21, 0, 0}, {1, 9, 9}));
  game.add_target({-40, 0, 0});
  game.spawn({{}});
  std::vector<std::pair<uint32_t, long>> bumps;
  game.run(4 * second, [&] {
    for (const Event& event : game.events_of(BESET_EVENT_BUMP)) {
      bumps.emplace_back(event.obstacle.slot, std::lround(game.positions()[0].x * 2));
    }
  });
  EXPECT_THAT(bumps, testing::ElementsAre(std::pair(debris.slot, 17L), std::pair(rock.slot, 39L)));
}

TEST(Obstacles, AFastShipBumpsDebrisThatItPassesWithinATick) {
  Game game("world.dimensions = 3\nenemy.a = { speed = 600, acceleration = inf }");
  ObstacleDef def = sphere({25, 0, 0}, 0.1F);
  def.loose = 1;
  add(game, def);
  game.add_target({400, 0, 0});
  game.spawn({{}});
  size_t bumps = 0;
  game.run(9, [&] { bumps += game.events_of(BESET_EVENT_BUMP).size(); });
  EXPECT_EQ(bumps, 1);
}

TEST(Obstacles, ASolidOneHidesTheTarget) {
  for (const int loose : {0, 1}) {
    Game game(R"(world.dimensions = 3
      enemy.a.state.wait = { steer = "hold", next = { when = "in_sight", to = "go" } }
      enemy.a.state.go = {})");
    ObstacleDef def = sphere({0, 0, 5}, 2);
    def.loose = loose;
    const Obstacle rock = add(game, def);
    game.add_target({0, 0, 10});
    game.spawn({{}});
    game.run(second / 2);
    EXPECT_EQ(game.states()[0], loose);
    require(game.world.move_obstacles({&rock, 1}, std::array{Vec3{4, 0, 5}}.data()));
    game.run(second / 2);
    EXPECT_EQ(game.states()[0], 1);
  }
}

TEST(Obstacles, BadDefinitionsAreRefusedAndChangeNothing) {
  Game game("world.dimensions = 3");
  ObstacleDef def = box({1, 2, 3}, {1, -1, 1});
  expect_refused(game.world.add_obstacle(def), BESET_INVALID_ARGUMENT, "not negative");
  def.shape = BESET_SHAPE_SPHERE;
  expect_refused(game.world.add_obstacle(def), BESET_INVALID_ARGUMENT, "set shape too");
  def.shape = BESET_SHAPE_POLYGON;
  expect_refused(game.world.add_obstacle(def), BESET_INVALID_ARGUMENT, "a capsule or a mesh");
  def.shape = BESET_SHAPE_MESH;
  expect_refused(game.world.add_obstacle(def), BESET_STALE_HANDLE, "no mesh");
  def.mesh = add_rock(game);
  const std::array both{add(game, def), add(game, sphere({}, 1))};
  expect_refused(game.world.remove_mesh(def.mesh), BESET_INVALID_ARGUMENT, "in use");
  expect_refused(game.world.move_obstacles(both, std::array{Vec3{9, 9, 9}, Vec3{NAN, 0, 0}}.data()),
                 BESET_INVALID_ARGUMENT, "position 1");
  require(game.world.get_obstacle(both[0], def));
  EXPECT_EQ(inner(def.position), (Vec{1, 2, 3}));
  require(game.world.set_obstacle(both[0], sphere({}, 2)));
  require(game.world.remove_mesh(def.mesh));
  require(game.world.remove_obstacle(both[0]));
  expect_refused(game.world.move_obstacles(both, nullptr), BESET_STALE_HANDLE, "no obstacle");

  const Level triangle("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
  MeshDef mesh = triangle.mesh();
  expect_refused(Game().world.add_mesh(mesh, &def.mesh), BESET_UNSUPPORTED, "3D");
  mesh.vertex_count = 2;
  expect_refused(game.world.add_mesh(mesh, &def.mesh), BESET_INVALID_ARGUMENT,
                 "triangle 0 uses vertex 2");
  mesh.triangle_count = UINT32_MAX;
  expect_refused(game.world.add_mesh(mesh, &def.mesh), BESET_LIMIT_REACHED, "4194304 triangles");
  RayHit hit{};
  expect_refused(game.world.cast_rays(std::array{Ray{}}, &hit), BESET_INVALID_ARGUMENT,
                 "ray 0 is zero");
}

}  // namespace

}  // namespace beset::test
