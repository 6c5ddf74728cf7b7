// Bodies keep to a surface, and each question about it keeps to its storey.
#include "support/counted_heap.h"
#include "support/storey_plan.h"
#include "support/surface_game.h"

namespace beset::test {
namespace {

constexpr Vec upstairs{0, 0, 3};

TEST(Surfaces, AnEnemyUnderItsTargetTakesTheStairsInTheTimeThatTheyTake) {
  SurfaceGame game(hall_with_gallery());
  game.add_target(upstairs);
  game.spawn({{-1, 0, 0}});
  float worst = 0;
  const int ticks = game.run_until(30 * second, [&] {
    worst = std::max(worst, game.slabs.distance_to(game.positions()[0]));
    return game.nearest_to(upstairs) < 0.85F;
  });
  const float way = length(Vec{12.3F, 6}) + 7.3F + length(Vec{6.7F, 6}) - 0.8F;
  // That is the way of a point. A body's is longer, and it waits for its first route.
  EXPECT_THAT(static_cast<float>(ticks) / second,
              testing::AllOf(testing::Gt(way / 4), testing::Lt(1.15F * way / 4)));
  EXPECT_LT(worst, 1e-4F);
}

TEST(Surfaces, BodiesMeetAndTouchOnlyAtTheirOwnHeight) {
  SurfaceGame game(hall_with_gallery(), person_text("steer = 'hold'"));
  game.add_target({4.2F, 0, 3});
  game.spawn({{0, 0, 0}, {0.1F, 0, 3}, {4, 0, 0}});
  game.run(second, [&] { EXPECT_TRUE(game.events_of(BESET_EVENT_TOUCH).empty()); });
  EXPECT_THAT(game.positions(), testing::ElementsAre(Vec{0, 0, 0}, Vec{0.1F, 0, 3}, Vec{4, 0, 0}));
}

TEST(Surfaces, APointNearTheGroundMeansTheGroundThere) {
  SurfaceGame game(hall_with_gallery(), person_text("steer = 'hold'"));
  game.spawn({{0, 0, 1.2F}, {2, 0, 2.8F}, {4, 0, 50}, {-10, 8, 2}, {12, 0, -9}, {40, 0, 0}});
  game.run(1);
  const std::array<Vec, 6> expected{
      {{0, 0, 0}, {2, 0, 3}, {4, 0, 3}, {-10, 8, 1.5F}, {12, 0, 0}, {15.7F, 0, 0}}};
  for (size_t index = 0; const Vec place : game.positions()) {
    EXPECT_LT(length(place - expected[index++]), 0.02F) << place;
  }
}

TEST(Surfaces, NothingPushesABodyOffTheGroundOrThroughAFloor) {
  for_many_seeds(BESET_IS_SANITIZED ? 2 : 6, [](uint64_t seed) {
    const StoreyPlan plan(seed);
    internal::Random random = draws(seed);
    Game game(person_text("size_scale = [0.7, 1.5]"));
    plan.furnish(game.world);
    game.add_target(plan.random_place(random, 0.5F));
    std::vector<Vec> places(30);
    std::ranges::generate(places, [&] { return plan.random_place(random, 0.45F); });
    const std::vector<Enemy> all = game.spawn(places);
    for (int round = 0; round < 8; ++round) {
      for (const Enemy enemy : all) {
        require(game.world.knock(std::array{enemy}, std::array{outer(draw_in(random, 40))}.data()));
      }
      game.run(10, [&] {
        const std::vector<Vec> now = game.positions();
        for (size_t index = 0; index < now.size(); ++index) {
          const Vec move = now[index] - std::exchange(places[index], now[index]);
          EXPECT_LE(std::abs(move.z), length(Vec{move.x, move.y}) + 0.05F) << now[index];
        }
      });
      for (const Vec place : places) {
        const auto holds = [&](const Slabs& storey) { return storey.distance_to(place) < 1e-3F; };
        EXPECT_TRUE(std::ranges::any_of(plan.storeys, holds)) << place;
      }
    }
  });
}

TEST(Surfaces, TheDistanceToAnEdgeMatchesBruteForceAcrossTJunctionsAndParts) {
  for_many_seeds(6, [](uint64_t seed) {
    const StoreyPlan plan(seed);
    internal::Random random = draws(seed);
    Game game;
    plan.furnish(game.world);
    for (int trial = 0; trial < 60; ++trial) {
      const Vec place = plan.random_place(random, 0.05F);
      float distance = 0;
      require(game.world.wall_distances(std::array{outer(place)}, 0.45F, &distance));
      // Beside stairs, the oracle's nearest point is not the nearest from above.
      EXPECT_NEAR(distance, std::min(plan.clearance_at(place), 0.45F),
                  std::fmod(place.z, 3) == 0 ? 0.06 : 0.1)
          << place;
    }
  });
}

TEST(Surfaces, DegenerateRepeatedAndOverlappingTrianglesAndCracksDoNoHarm) {
  Slabs ground;
  ground.add({0, 0, 0}, {5, 1, 0}).add({0, 0, 0}, {5, 1, 0}).add({4, 0, 0}, {8, 1, 0});
  ground.add({8.01F, 0, 0.3F}, {12, 1, 0.3F}).add({2, 0, 0}, {2, 1, 0});
  ground.add_quad({{{8, 0, 0}, {8, 1, 0}, {8, 1, 0.3F}, {8, 0, 0.3F}}});
  SurfaceGame game(ground);
  game.add_target({11, 0.5F, 0.3F});
  game.spawn({{0.5F, 0.5F, 0}});
  EXPECT_LT(game.seconds_until_all_near({11, 0.5F, 0.3F}, 0.85F), 2.7F);
}

TEST(Surfaces, WorkInCentimetresFarFromTheOriginAndWithYUp) {
  const Vec origin{300000, -200000, 50000};
  const auto given = [&](Vec point) {
    const Vec scaled = point * 100 + origin;
    return Vec{scaled.x, scaled.z, scaled.y};
  };
  Slabs hall = hall_with_gallery();
  std::ranges::transform(hall.vertices, hall.vertices.begin(),
                         [&](Vec3 point) { return outer(given(inner(point))); });
  SurfaceDef def = hall.def();
  Game game("world.plane = 'xz'\nenemy.grunt = { radius = 30, speed = 400 }");
  expect_refused(game.world.add_surface(def), BESET_LIMIT_REACHED, "in the same units");
  def.step = 70;
  def.headroom = 180;
  require(game.world.add_surface(def));
  game.add_target(given(upstairs));
  game.spawn({given({-1, 0, 0})});
  EXPECT_LT(game.run_until(30 * second, [&] { return game.nearest_to(given(upstairs)) < 35; }),
            8.5 * second);
}

TEST(Surfaces, OneServesEverySizeOfBody) {
  Slabs ground;
  ground.add({0, 0, 0}, {6, 20, 0})
      .add({8, 0, 0}, {14, 20, 0})
      .add({6, 2, 0}, {8, 2.8F, 0})
      .add({6, 16, 0}, {8, 19, 0});
  SurfaceGame game(ground,
                   person_text("[enemy.ogre]\nradius = 1\nspeed = 4\n[enemy.giant]\nradius = 1.7"));
  game.add_target({11, 2.4F, 0});
  game.spawn({{4, 2.4F, 0}});
  game.spawn({{1.5F, 2.4F, 0}}, 1);
  game.spawn({{2, 10, 0}}, 2);
  game.run(2 * second);
  EXPECT_GT(game.positions()[0].x, 10);
  game.run(10 * second);
  EXPECT_LT(length(game.positions()[1] - Vec{11, 2.4F, 0}), 2.2F);
  EXPECT_NE(game.flags()[2] & BESET_FLAG_NO_ROUTE, 0U);
}

TEST(Surfaces, ANavmeshIsAlreadyInsetSoItsThinnestStripsAreWalked) {
  for_many_seeds(12, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const Vec axis = turned(Vec{1, 0}, random.share());
    const auto placed = [&](Vec point) { return axis * point.x + left_of(axis) * point.y; };
    const float width = random.between(0.05F, 0.3F);
    Slabs ground;
    ground.add({-3, -2, 0}, {0, 2, 0})
        .add({0, 0, 0}, {3, width, 0})
        .add({3, 0, 0}, {3 + width, 4, 0});
    ground.add({0.5F, 4, 0}, {3 + width, 4 + width, 0}).add({-3, 3.5F, 0}, {0.5F, 7, 0});
    std::ranges::transform(ground.vertices, ground.vertices.begin(),
                           [&](Vec3 point) { return outer(placed(inner(point))); });
    SurfaceDef def = ground.def();
    def.radius = 0.4F;
    Game game(person_text());
    require(game.world.add_surface(def));
    game.add_target(placed({-2, 5}));
    game.spawn({placed({-2, -1})});
    EXPECT_LT(game.run_until(20 * second,
                             [&] {
                               EXPECT_LT(ground.distance_to(game.positions()[0]), 1e-4F);
                               return game.nearest_to(placed({-2, 5})) < 0.85F;
                             }),
              6 * second)
        << seed;
  });
}

TEST(Surfaces, PartsStreamInAndOut) {
  SurfaceGame game(Slabs().add({0, 0, 0}, {10, 4, 0}));
  const Slabs bridge = Slabs().add({10, 1, 0}, {30, 3, 2});
  require(game.world.add_surface(Slabs().add({30, 0, 2}, {40, 4, 2}).def()));
  game.add_target({38, 2, 2});
  game.spawn({{1, 2, 0}});
  game.run(4 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 1);
  EXPECT_NEAR(game.positions()[0].x, 9.7, 0.05);

  Surface part{};
  require(game.world.add_surface(bridge.def(), &part));
  game.run(3 * second);
  require(game.world.remove_surface(part));
  const Vec stranded = game.positions()[0];
  game.run(second);
  EXPECT_GT(stranded.x, 18);
  EXPECT_EQ(game.positions()[0], stranded);
  EXPECT_EQ(game.count_with(BESET_FLAG_OUTSIDE), 1);

  require(game.world.add_surface(bridge.def()));
  EXPECT_LT(game.seconds_until_all_near({38, 2, 2}, 0.85F), 5.5F);
  expect_refused(game.world.remove_surface(part), BESET_STALE_HANDLE, "surface");
}

TEST(Surfaces, ABodyWhoseFloorIsRemovedLandsOnTheOneBelow) {
  SurfaceGame game(Slabs().add({0, 0, 3}, {10, 10, 3}), person_text("steer = 'hold'"));
  require(game.world.add_surface(
      Slabs().add({0, 0, 0}, {10, 10, 0}).add({0, 0, 6}, {10, 10, 6}).def()));
  game.spawn({{5, 5, 3}});
  game.run(2);
  require(game.world.remove_surface(game.surface));
  game.run(1);
  EXPECT_EQ(game.positions()[0], (Vec{5, 5, 0}));
}

TEST(Surfaces, AWallOrGroundLiesOnOneStorey) {
  SurfaceGame game(hall_with_gallery(), person_text(R"(
    [[wall]]
    box = { min = [2, -6, 0], max = [2.5, 6, 3] }
    [[wall]]
    line = [[-2, -6, 3], [-2, 6, 3]]
    [[ground]]
    circle = { center = [5, 0, 3], radius = 2 }
    speed = 0.25)"));
  EXPECT_NEAR(game.end_of_move({0, 0, 0}, {5, 0, 0}).x, 1.7, 0.01);
  EXPECT_EQ(game.end_of_move({0, 0, 3}, {5, 0, 3}).x, 5);
  EXPECT_EQ(game.end_of_move({0, 0, 0}, {-5, 0, 0}).x, -5);
  EXPECT_NEAR(game.end_of_move({0, 0, 3}, {-5, 0, 3}).x, -1.7, 0.01);
  EXPECT_FALSE(game.is_in_sight({0, 0, 4}, {-5, 0, 4}));
  EXPECT_TRUE(game.is_in_sight({0, 0, 1}, {-5, 0, 1}));
  game.add_target({5, -1.5F, 3});
  game.add_target({5, -1.5F, 0});
  game.spawn({{5, 1.5F, 3}, {5, 1.5F, 0}});
  game.run(20);
  EXPECT_NEAR(length(game.velocities()[0]), 1, 0.01);
  EXPECT_NEAR(length(game.velocities()[1]), 4, 0.01);
}

TEST(Surfaces, ADoorThatShutsSendsTheHordeToTheOtherStairs) {
  SurfaceGame game(hall_with_gallery());
  game.add_target({-2, 0, 3});
  game.spawn({{-4, 0, 0}});
  game.run(second);
  game.add_wall(BESET_SHAPE_LINE, {{-10, 6, 1.5F}, {-10, 10, 1.5F}});
  EXPECT_LT(game.seconds_until_all_near({-2, 0, 3}, 0.85F), 12);
}

TEST(Surfaces, AMoveWalksAPlayerUpTheStairsAndAlongAnEdge) {
  const SurfaceGame game(hall_with_gallery());
  EXPECT_LT(length(game.end_of_move({-14, 8, 0}, {-9, 8, 0}) - Vec{-9, 8, 2}), 1e-4F);
  EXPECT_LT(length(game.end_of_move({7, 0, 3.9F}, {9, 1, 3.9F}) - Vec{7.7F, 1, 3}), 0.01F);
}

TEST(Surfaces, QueriesMeetUprightBodiesAndTheLevelsTriangles) {
  const Slabs ground = hall_with_gallery();
  Slabs level = ground;
  level.add_quad({{{12, -6, 0}, {12, 6, 0}, {12, 6, 1}, {12, -6, 1}}});
  SurfaceDef def = ground.def();
  def.level_vertices = level.vertices.data();
  def.level_vertex_count = level.def().vertex_count;
  def.level_indices = level.indices.data();
  def.level_triangle_count = level.def().triangle_count;
  SurfaceGame game(Slabs().add({50, 0, 0}, {51, 1, 0}), person_text("height = 1.8"));
  require(game.world.add_surface(def));
  game.spawn({{0, 0, 0}, {0, 0, 3}});
  game.run(1);

  EXPECT_FALSE(game.is_in_sight({0, 0, 1}, {1, 0, 4})) << "a floor";
  EXPECT_TRUE(game.is_in_sight({7, 0, 4.5F}, {11.5F, 0, 1})) << "over a ledge";
  EXPECT_TRUE(game.is_in_sight({-5, 0, 0}, {5, 0, 0})) << "along the ground";
  EXPECT_FALSE(game.is_in_sight({10, 0, 0.5F}, {14, 0, 0.5F})) << "a low wall";
  EXPECT_TRUE(game.is_in_sight({10, 0, 1.5F}, {14, 0, 1.5F})) << "over it";

  std::array<beset_hit, 4> hits{};
  QueryDef query;
  query.hits = hits.data();
  query.capacity = hits.size();
  uint32_t count = 0;
  const auto sweep = [&](Vec from, Vec to) {
    require(game.world.query(query, std::array{beset_sweep{outer(from), outer(to), 0}}, &count));
    return count;
  };
  EXPECT_EQ(sweep({-5, 0, 2}, {5, 0, 2}), 0U) << "over its head";
  EXPECT_EQ(sweep({-5, 0, 1.7F}, {5, 0, 1.7F}), 1U);
  EXPECT_NEAR(hits[0].distance, 4.7, 1e-3);
  EXPECT_EQ(sweep({0, 0, 9}, {0, 0, 1}), 2U);
  EXPECT_NEAR(hits[0].distance, 9 - 4.8, 1e-3);
  const auto ball = [&](Vec centre, float radius) {
    require(game.world.query(query, std::array{beset_circle_query{outer(centre), radius}}, &count));
    return count;
  };
  EXPECT_EQ(ball({1, 0, 3}, 1), 1U);
  EXPECT_EQ(ball({1, 0, 3}, 1.5F), 2U);
  query.wall_layers = BESET_ALL_LAYERS;
  EXPECT_EQ(ball({1, 0, 3}, 1.5F), 1U) << "the floor hides one";
  query.wall_layers = 0;
  require(
      game.world.query(query, std::array{beset_cone_query{{-4, 0, 1}, {4, 0, 3}, 6, 10}}, &count));
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(hits[0].position.z, 3);
  require(
      game.world.query(query, std::array{beset_box_query{{0, 0, 2.4F}, {2, 2, 0.5F}, {}}}, &count));
  EXPECT_EQ(count, 0U) << "between a head and a floor";
}

TEST(Surfaces, WithoutTheLevelItsEdgesAndFloorsStopSight) {
  const SurfaceGame game(hall_with_gallery());
  EXPECT_FALSE(game.is_in_sight({0, 0, 1}, {1, 0, 4}));
  EXPECT_FALSE(game.is_in_sight({-14, 8, 1}, {-5, 5, 1}));
  EXPECT_TRUE(game.is_in_sight({-14, 0, 1}, {14, 0, 1}));
}

TEST(Surfaces, HeightsAreInterpolatedAndAKindMayTiltWithTheSlope) {
  SurfaceGame game(Slabs().add({0, 0, 0}, {20, 4, 10}), person_text("tilt = 1"));
  game.add_target({19, 2, 9.5F});
  game.spawn({{2, 2, 1}});
  game.run(second);
  const Vec between = game.positions(0.5F)[0];
  EXPECT_NEAR(between.z, between.x / 2, 1e-4);
  EXPECT_NEAR(game.velocities()[0].z, 2, 0.01);
  const beset_quat turn = game.column<beset_quat>(&beset_read_def::orientations)[0];
  const internal::Axes axes = axes_of(internal::Quat{{turn.x, turn.y, turn.z}, turn.w});
  EXPECT_LT(length(axes.z - normalized_or(Vec{-1, 0, 2}, {})), 1e-3F);
}

TEST(Surfaces, BadOnesAreRefusedAndChangeNothing) {
  Game game;
  const uint64_t before = game.world.hash();
  const Slabs upright = Slabs().add_quad({{{0, 0, 0}, {9, 0, 0}, {9, 0, 9}, {0, 0, 9}}});
  expect_refused(game.world.add_surface(upright.def()), BESET_INVALID_ARGUMENT, "Up is z");
  Slabs stack;
  for (int storey = 0; storey < 65; ++storey) {
    stack.add({0, 0, 2.0F * static_cast<float>(storey)}, {1, 1, 2.0F * static_cast<float>(storey)});
  }
  expect_refused(game.world.add_surface(stack.def()), BESET_LIMIT_REACHED, "64 storeys");
  SurfaceDef def = stack.def();
  def.triangle_count = (1U << 20U) + 1;
  expect_refused(game.world.add_surface(def), BESET_LIMIT_REACHED, "triangles");
  def.triangle_count = 2;
  def.step = 2;
  expect_refused(game.world.add_surface(def), BESET_INVALID_ARGUMENT, "too low for a step");
  expect_refused(Game("world.dimensions = 3").world.add_surface(def), BESET_UNSUPPORTED, "2D");
  EXPECT_EQ(game.world.hash(), before);
}

TEST(Surfaces, OneThatLacksMemoryChangesNothingAndASteadyStepAsksForNone) {
  const Slabs hall = hall_with_gallery();
  CountedHeap heap;
  WorldDef def;
  def.capacity = 100;
  def.allocator = heap.allocator();
  Game game(person_text("steer = 'surround'"), def);
  const uint64_t before = game.world.hash();
  for (size_t failing = 0;
       heap.fail_at = heap.allocations + failing, !game.world.add_surface(hall.def()); ++failing) {
    ASSERT_EQ(game.world.hash(), before) << failing;
  }
  heap.fail_at = SIZE_MAX;
  const Target player = game.add_target({-6, 0, 3});
  game.spawn(block({-6, -4}, 10, 60));
  game.run_moving(player, {1, 0}, 4 * second);
  const size_t allocations = heap.allocations;
  game.run_moving(player, {1, 0}, 6 * second);
  EXPECT_EQ(heap.allocations, allocations);
}

TEST(Surfaces, ASliverRoundACornerOpensNoGapInTheEdge) {
  Slabs corner;
  corner.vertices = {{0, 0, 0}, {0, -4, 0}, {-1, -4, 0}, {0.1F, 0.6F, 0}};
  corner.indices = {0, 1, 2, 0, 2, 3};
  const SurfaceGame game(corner);
  EXPECT_LE(game.end_of_move({-0.002F, -0.06F}, {0.05F, -0.06F}, 0).x, 0);
}

TEST(Surfaces, AShiftTakesThemAlong) {
  SurfaceGame game(hall_with_gallery());
  game.add_target(upstairs);
  game.spawn({{-1, 0, 0}});
  game.run(4 * second);
  const Vec offset{100, -50, 20};
  const Vec before = game.positions()[0];
  require(game.world.shift(outer(offset)));
  game.run(1);
  EXPECT_LT(length(game.positions()[0] - offset - before), 0.1F);
  EXPECT_LT(game.seconds_until_all_near(upstairs + offset, 0.85F), 4.5F);
}

TEST(Surfaces, AShiftThatWouldTakeALinkOutOfRangeIsRefused) {
  SurfaceGame game(hall_with_gallery());
  LinkDef link;
  link.to = {1e7F, 0, 1e7F};
  require(game.world.add_link(link));
  EXPECT_FALSE(game.world.shift({100, 0, 0}));
  EXPECT_FALSE(game.world.shift({0, 0, 100}));
  EXPECT_TRUE(game.world.shift({-100, 0, -100}));
}

}  // namespace
}  // namespace beset::test
