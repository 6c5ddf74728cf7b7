#include <set>

#include "support/level_support.h"

namespace beset::test {

namespace {

std::string boxes(const std::vector<Box>& all) {
  std::string text;
  for (const auto& [low, high] : all) {
    text += fmt::format("[[wall]]\nbox = {{ min = [{}, {}], max = [{}, {}] }}\n", low.x, low.y,
                        high.x, high.y);
  }
  return text;
}

Wall add_box(Game& game, const Box& box) {
  const std::array corners{outer(box.low), outer(box.high)};
  WallDef def;
  def.points = corners.data();
  def.point_count = 2;
  Wall wall{};
  require(game.world.add_wall(def, &wall));
  return wall;
}

// A square level of tiles.
Game tiled_game(uint32_t side, const std::function<bool(uint32_t, uint32_t)>& is_solid,
                const std::string& text = "[enemy.grunt]") {
  std::string map = fmt::format("height {0}\nwidth {0}\nmap\n", side);
  for (uint32_t y = 0; y < side; ++y) {
    for (uint32_t x = 0; x < side; ++x) {
      map += is_solid(x, y) ? '@' : '.';
    }
    map += '\n';
  }
  return Level(map).game(text);
}

// Notes where each enemy first passes x = 0.
class Turnstile {
 public:
  void observe(const Game& game) {
    const std::vector<Vec> places = game.positions();
    for (size_t index = 0; index < places.size(); ++index) {
      if (places[index].x > 0 && heights.try_emplace(index, places[index].y).second) {
        longest_stop = std::max(longest_stop, heights.size() > 1 ? game.world.tick() - last_ : 0);
        last_ = game.world.tick();
      }
    }
  }
  [[nodiscard]] ptrdiff_t count_above(float y) const {
    return std::ranges::count_if(heights, [&](const auto& entry) { return entry.second > y; });
  }

  std::map<size_t, float> heights;
  uint64_t longest_stop = 0;

 private:
  uint64_t last_ = 0;
};

// A queue is chaotic, so its longest stop is judged by the middle one of several starts.
TEST(Doors, AHundredPassANarrowOneAt45DegreesWithoutAStop) {
  for (const float thickness : {0.1F, 1.0F}) {
    std::vector<uint64_t> stops;
    for (const float start : {-20.0F, -20.2F, -20.4F, -20.6F, -20.8F}) {
      Game game(room(40) + boxes({{{-thickness, -40}, {0, -0.6F}}, {{-thickness, 0.6F}, {0, 40}}}) +
                "[enemy.grunt]");
      game.add_target({20, 20});
      game.spawn(block({start, -20}, 10, 100));
      Turnstile door;
      game.run_until(65 * second, [&] {
        door.observe(game);
        return door.heights.size() == 100;
      });
      fmt::print("through in {} s, longest stop {} ticks\n", game.world.tick() / second,
                 door.longest_stop);
      EXPECT_EQ(door.heights.size(), 100);
      stops.push_back(door.longest_stop);
    }
    std::ranges::sort(stops);
    EXPECT_LT(stops[stops.size() / 2], 2 * second);
  }
}

TEST(Doors, SmallBodiesTakeTheNearGapAndLargeOnesTheWide) {
  Game game = tiled_game(
      64,
      [](uint32_t x, uint32_t y) { return x == 32 && (y < 10 || y >= 12) && (y < 44 || y >= 52); },
      "enemy = { small = {}, large.radius = 3 }");
  require(game.world.shift({-32.5F, 0, 0}));
  game.add_target({22, 11});
  game.spawn(block({-22, 8}, 5, 10), 0);
  game.spawn(block({-22, 18}, 2, 3, 6.5F), 1);
  Turnstile wall;
  game.run(50 * second, [&] {
    wall.observe(game);
    const std::vector<Vec> places = game.positions();
    for (const Vec large : std::span(places).last(3)) {
      ASSERT_GT(length(large - Vec{0, 11}), 6);
    }
  });
  ASSERT_EQ(wall.heights.size(), 13);
  for (const auto& [enemy, height] : wall.heights) {
    EXPECT_EQ(height > 30, enemy >= 10);
  }
}

TEST(Doors, ABodyPassesAGapBarelyWiderThanItAtAnyAngle) {
  for_many_seeds(30, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const float radius = random.between(0.2F, 1.5F);
    const Vec along = random.direction(2);
    const Vec gap = draw_in(random, 3);
    Game game(room(20) + fmt::format("enemy.grunt.radius = {}", radius));
    for (const float sign : {-1.0F, 1.0F}) {
      const Vec end = gap + along * (sign * radius * 1.05F);
      const Vec far = gap + along * (sign * 60);
      game.add_wall(BESET_SHAPE_POLYGON, {end, far, far + left_of(along), end + left_of(along)});
    }
    const Vec goal = gap + left_of(along) * 8 + along * 7;
    game.add_target(goal);
    game.spawn({gap - left_of(along) * 8 + along * 5});
    EXPECT_LT(game.run_until(15 * second, [&] { return game.farthest_from(goal) < radius + 0.6F; }),
              15 * second)
        << radius << " " << along << " " << game.positions()[0] - gap;
  });
}

// From 25 before the wall to 25 beyond it, the far door makes the way 65 and not 50.
TEST(Crowding, SendsAFifthOfAHordeToAFartherDoor) {
  Game game(room(45) +
            boxes({{{-1, -45}, {0, -1}}, {{-1, 1}, {0, 20.8F}}, {{-1, 22.8F}, {0, 45}}}) +
            "[enemy.grunt]");
  game.add_target({25, 0});
  game.spawn(block({-34, -9}, 17, 300));
  Turnstile wall;
  const int ticks = game.run_until(150 * second, [&] {
    wall.observe(game);
    return wall.heights.size() == 300;
  });
  fmt::print("{} of 300 took the far door, and all were through in {} s\n", wall.count_above(10),
             ticks / second);
  EXPECT_EQ(wall.heights.size(), 300);
  EXPECT_GE(wall.count_above(10), 60);
}

TEST(Crowding, AHordeRoundsAPillarAbreast) {
  Game game("wall = [{ circle = { center = [0, 0], radius = 4 } }]\n[enemy.grunt]");
  game.add_target({16, -3});
  game.spawn(block({-20, -7}, 7, 50));
  ptrdiff_t abreast = 0;
  game.run(15 * second, [&] {
    abreast = std::max(abreast, std::ranges::count_if(game.positions(), [](Vec place) {
                         return std::abs(place.x) < 0.45F && place.y < 0;
                       }));
  });
  EXPECT_GE(abreast, 3);
}

// The player stands in the top corridor of a ring, 8 from the end that the horde comes by.
TEST(BackWays, FlankersComeRoundByTheOtherCorridorAndSeekersDoNot) {
  for (const std::string steer : {"'seek'", "'seek', 'flank'", "'surround'", "'encircle'"}) {
    Game game("world.bounds = { min = [-14, 0], max = [14, 16] }\n" +
              boxes({{{-10, 4}, {10, 12}}}) + steered_by(steer));
    game.add_target({-2, 14});
    game.spawn(block({-13.3F, 1}, 3, 18));
    std::set<size_t> behind;
    game.run(40 * second, [&] {
      for (size_t index = 0; const Vec place : game.positions()) {
        if (place.x > 10) {
          behind.insert(index);
        }
        ++index;
      }
    });
    EXPECT_THAT(behind.size(), steer == "'seek'"
                                   ? testing::Matcher<size_t>(testing::Eq(0U))
                                   : testing::AllOf(testing::Ge(4U), testing::Le(14U)))
        << steer;
    EXPECT_LT(game.farthest_from({-2, 14}), 7) << steer;
  }
}

TEST(NoRoute, AHordeGathersAtTheNearestPlaceAndSaysSoUntilADoorOpens) {
  // The player's room is at the end of a thick block, behind a screen that a straight line would
  // stick on.
  Game game = tiled_game(
      256,
      [](uint32_t x, uint32_t y) {
        const bool is_room = x >= 150 && x < 156 && y >= 125 && y < 131;
        const bool is_door = x >= 156 && y >= 127 && y < 129;
        return (x >= 110 && x < 158 && y >= 108 && y < 148 && !is_room && !is_door);
      },
      "enemy.grunt = { speed = 8, state.hunt.next = { when = 'no_route', to = 'wait' }, "
      "state.wait.next = { when = 'has_route', to = 'hunt' } }");
  const Wall door = add_box(game, {{156, 127}, {158, 129}});
  game.add_target({153, 128});
  game.spawn(block({30, 100}, 45, 2000));
  game.run(3 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 2000);
  EXPECT_THAT(game.states(), testing::Each(1));
  game.run(40 * second);
  EXPECT_LT(game.nearest_to({158.5F, 128}), 1);
  // Those that cannot get near queue round the block.
  for (const Vec place : game.positions()) {
    ASSERT_LT((Box{{110, 108}, {158, 148}}.squared_distance_to(place)), 25 * 25);
  }
  require(game.world.remove_wall(door));
  game.run(3 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 0);
  EXPECT_THAT(game.states(), testing::Each(0));
  EXPECT_LT(game.nearest_to({153, 128}), 1.1);
}

TEST(NoRoute, ThoseThatWaitRestOppositeTheTarget) {
  for (const int count : {1, 20}) {
    Game game(room(15) + boxes({{{0, -15}, {1, 15}}}) + "[enemy.grunt]");
    game.add_target({8, 6});
    game.spawn(block({-10, -10}, 5, count));
    game.run(40 * second);
    Vec middle;
    double jitter = 0;
    for (size_t index = 0; index < game.positions().size(); ++index) {
      middle = middle + game.positions()[index] * (1 / static_cast<float>(count));
      jitter += length(game.velocities()[index]) / 3 / static_cast<float>(count);
    }
    EXPECT_NEAR(middle.y, 6, count == 1 ? 0.1 : 3);
    EXPECT_LT(jitter, 0.02) << count;
  }
}

// Tiles touch at their corners, or leave gaps, so it sees floor that it cannot get to.
TEST(NoRoute, AWideBodyStaysCutOffWhereItWaits) {
  for (const float radius : {0.75F, 0.9F, 1.2F}) {
    Game game = tiled_game(
        60, [](uint32_t x, uint32_t y) { return x == 30 + y % 2 && y % 4 != 0; },
        fmt::format("enemy.grunt.radius = {}", radius));
    game.add_target({50, 28.5F});
    game.spawn({{20, 20}});
    game.run(3 * second);
    game.run(10 * second, [&] { ASSERT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 1) << radius; });
  }
}

TEST(NoRoute, ManyTargetsAtASlowTickRateAreKnownToBeFreeWithin3Seconds) {
  // The walls make one winding corridor.
  Game game = tiled_game(
      200, [](uint32_t x, uint32_t y) { return y % 10 == 0 && (y % 20 == 0 ? x > 3 : x < 196); },
      "world.tick_rate = 20\nenemy.grunt = { radius = 0.4, speed = 0.1 }");
  std::vector<Wall> pens;
  for (const Vec place : block({20.5F, 35.5F}, 5, 10, 40)) {
    pens.push_back(add_box(game, box_about(place, {1.5F, 1.5F})));
    require(game.world.set_target(game.spawn({place + Vec{0, 60}}), game.add_target(place)));
  }
  game.run(3 * 20);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 10);
  for (const Wall pen : pens) {
    require(game.world.remove_wall(pen));
  }
  game.run(3 * 20);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 0);
}

// A wall across a level of 400, with two doors. The player is far beyond it.
TEST(ChangingWalls, RoutesFollowIn15TicksNearbyAnd3SecondsAfar) {
  Game game = tiled_game(
      400, [](uint32_t x, uint32_t y) { return x == 150 && y / 2 != 100 && y / 2 != 110; },
      "enemy.grunt = { speed = 0.1, acceleration = inf }");
  game.add_target({390, 200});
  game.spawn({{140, 208}, {20, 201}});
  const auto aims_at = [&](size_t enemy) {
    const Vec place = game.positions()[enemy];
    const Vec velocity = game.velocities()[enemy];
    return place.y + velocity.y / velocity.x * (150 - place.x);
  };
  game.run(3 * second);
  for (int round = 0; round < 3; ++round) {
    EXPECT_LT(aims_at(0), 205);
    EXPECT_LT(aims_at(1), 205);
    const Wall door = add_box(game, {{150, 200}, {151, 202}});
    game.run(15);
    EXPECT_GT(aims_at(0), 215);
    game.run(3 * second - 15);
    EXPECT_GT(aims_at(1), 215);
    require(game.world.remove_wall(door));
    game.run(15);
    EXPECT_LT(aims_at(0), 205);
    game.run(3 * second - 15 + 7 * round);
  }
}

TEST(ChangingWalls, NoBodyIsEverInOneAndDistancesMatchTheOracle) {
  for_many_seeds(12, [](uint64_t seed) {
    internal::Random random = draws(seed);
    Game game(room(20) + "enemy.grunt = { radius = [0.3, 0.8], speed = 6 }");
    add_random_walls(game, random, 12);
    game.add_target(draw_in(random, 15));
    game.spawn(block({-6, -6}, 8, 40, 1.6F));
    std::vector<Wall> doors;
    game.run(3 * second, [&] {
      for (size_t index = 0; const Vec place : game.positions()) {
        ASSERT_GT(wall_distance_oracle(game.world, place), game.radii()[index++] * 0.99);
      }
      if (const float choice = random.share(); choice < 0.1F || doors.empty()) {
        doors.push_back(add_box(game, box_about(draw_in(random, 15), {1.5F, 0.3F})));
      } else if (choice < 0.17F) {
        require(game.world.remove_wall(doors[0]));
        doors.erase(doors.begin());
      } else {
        require(game.world.move_wall(doors[random.word() % doors.size()],
                                     outer(draw_in(random, 0.2F))));
      }
      const Vec probe = draw_in(random, 19);
      ASSERT_NEAR(std::max(wall_distance(game.world, probe), 0.0F),
                  std::max(wall_distance_oracle(game.world, probe), 0.0), 1e-4);
    });
  });
}

// By tiles, for a body that needs a square of `side`.
std::set<std::pair<int, int>> tiles_in_reach(const std::function<bool(int, int)>& is_open, int side,
                                             std::pair<int, int> start) {
  std::set<std::pair<int, int>> found;
  for (std::vector open{start}; !open.empty();) {
    const auto [x, y] = open.back();
    open.pop_back();
    bool fits = true;
    for (int tile = 0; tile < side * side; ++tile) {
      fits = fits && is_open(x + tile % side, y + tile / side);
    }
    if (fits && found.insert({x, y}).second) {
      open.insert(open.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
    }
  }
  return found;
}

TEST(RandomLevels, NoBodyIsInAWallOrStuckWhereARouteExists) {
  int routed = 0;
  for_many_seeds(80, [&](uint64_t seed) {
    internal::Random random = draws(seed);
    const int side = 1 + static_cast<int>(random.word() % 3);
    const float radius = static_cast<float>(side) * random.between(0.25F, 0.48F);
    std::vector<bool> solid(size_t{40} * 40);
    std::generate(solid.begin(), solid.end(),
                  [&] { return random.share() < 0.28F / static_cast<float>(side * side); });
    const char* steer =
        std::array{"'seek'", "'seek', 'flank'", "'encircle'", "'surround'"}[random.word() % 4];
    Game game = tiled_game(
        40, [&](uint32_t x, uint32_t y) { return solid[y * 40 + x]; },
        steered_by(steer, fmt::format("radius = {}\nspeed = 5", radius)));
    const auto region = tiles_in_reach(
        [&](int x, int y) {
          return std::min(x, y) >= 0 && std::max(x, y) < 40 &&
                 !solid[static_cast<size_t>(y) * 40 + static_cast<size_t>(x)];
        },
        side, {20, 20});
    if (region.size() < 100) {
      return;
    }
    const auto middle_of = [&](std::pair<int, int> tile) {
      return Vec{static_cast<float>(2 * tile.first + side) / 2,
                 static_cast<float>(2 * tile.second + side) / 2};
    };
    game.add_target(middle_of({20, 20}), "player", false);
    for (int count = 0; count < 8; ++count) {
      game.spawn({middle_of(
          *std::next(region.begin(), static_cast<ptrdiff_t>(random.word() % region.size())))});
    }
    ++routed;
    // Each leaves as it arrives, so that none is kept off by a pile.
    game.run_until(60 * second, [&] {
      for (const Event& touch : game.events_of(BESET_EVENT_TOUCH)) {
        require(game.world.remove({&touch.enemy, 1}));
      }
      for (const Vec place : game.world.tick() % 8 == 1 ? game.positions() : std::vector<Vec>()) {
        EXPECT_GT(wall_distance(game.world, place), radius * 0.99F);
      }
      return game.world.enemy_count() == 0;
    });
    EXPECT_THAT(game.positions(), testing::IsEmpty()) << steer << ", radius " << radius;
  });
  EXPECT_GE(routed, 15);
}

TEST(Ground, SlowsThoseOnItAndIsGoneRoundOnlyWhenThatIsQuicker) {
  for (const auto& [half_height, cost, crosses] :
       {std::tuple(30, 1, true), {4, 1, false}, {30, 12, false}}) {
    Game game(
        fmt::format("ground = {{ box = {{ min = [-3, -{0}], max = [3, {0}] }}, speed = 0.5, cost = "
                    "{1} }}\n[enemy.grunt]",
                    half_height, cost));
    game.add_target({15, 0});
    game.spawn({{-15, 0}});
    Turnstile middle;
    const int ticks = game.run_until(40 * second, [&] {
      middle.observe(game);
      return game.farthest_from({15, 0}) < 1.05F;
    });
    EXPECT_EQ(std::abs(middle.heights.at(0)) < 1, crosses);
    const double way = crosses ? 24 + 6 / 0.5 : 2 * std::hypot(12, half_height) + 6;
    EXPECT_NEAR(ticks * 3.0 / second / (way - 1), 1, 0.07) << half_height << " " << cost;
  }
}

// Each flow field sees only part of the way, and costly ground magnifies what they disagree on.
TEST(Ground, NobodyPacesToAndFroAmongCostlyPatches) {
  for_many_seeds(25, [](uint64_t seed) {
    internal::Random random = draws(seed);
    std::string text =
        room(45) + "world.tick_rate = 30\nenemy.grunt = { speed = 8, passes_through = 1 }\n";
    for (int patch = 0; patch < 90; ++patch) {
      const Vec centre = draw_in(random, 45);
      text += fmt::format("[[ground]]\ncircle = {{ center = [{}, {}], radius = {} }}\ncost = 20\n",
                          centre.x, centre.y, random.between(2, 7));
    }
    Game game(text);
    game.add_target(draw_in(random, 40), "player", false);
    game.spawn(block({-40, -40}, 6, 36, 16));
    game.run_until(60 * 30, [&] {
      for (const Event& touch : game.events_of(BESET_EVENT_TOUCH)) {
        require(game.world.remove({&touch.enemy, 1}));
      }
      return game.world.enemy_count() == 0;
    });
    EXPECT_THAT(game.positions(), testing::IsEmpty());
  });
}

TEST(Ground, EncircleGoesRoundWhatSeekDoes) {
  const auto ticks_for = [](const char* tactic) {
    Game game("ground = { box = { min = [-8, -6], max = [8, 6] }, speed = 0.1 }\n" +
              steered_by(tactic));
    game.add_target({12, 0});
    game.spawn(block({-16, -1}, 3, 9));
    return game.run_until(60 * second, [&] { return game.farthest_from({12, 0}) < 4; });
  };
  EXPECT_LT(ticks_for("'encircle'"), ticks_for("'seek'") * 5 / 4);
}

TEST(Layers, AKindFliesOverLowWallsAndGroundButNotHighWalls) {
  Game game(
      R"(wall = [{ line = [[0, -20], [0, 20]], layers = 2 }, { circle = { center = [5, 0.1], radius = 1 }, layers = [1, 2] }]
    ground = { box = { min = [-9, -9], max = [-1, 9] }, speed = 0.1, layers = 2 }
    enemy = { bat.flies_over = 2, rat = {} })");
  game.add_target({10, 0});
  game.spawn({{-10, 0}}, 0);
  game.spawn({{-12, 2}}, 1);
  game.run(7 * second, [&] { ASSERT_GT(length(game.positions()[0] - Vec{5, 0.1F}), 1.49); });
  EXPECT_LT(length(game.positions()[0] - Vec{10, 0}), 1.1);
  EXPECT_LT(game.positions()[1].x, 0);
}

TEST(Layers, AGhostPassesThroughOtherKindsButNotItsOwn) {
  Game game("enemy = { post.speed = 0, ghost = { layers = 2, passes_through = 1 } }");
  game.add_target({10, 0});
  const std::vector<Vec> posts = block({0, -5}, 2, 20, 1.2F);
  game.spawn(posts, 0);
  game.spawn({{-5, 0.3F}, {-5, -0.3F}}, 1);
  game.run(5 * second);
  const std::vector<Vec> places = game.positions();
  EXPECT_EQ(std::vector(places.begin(), places.begin() + 20), posts);
  EXPECT_GT(std::min(places[20].x, places[21].x), 8.4);
  EXPECT_GT(length(places[20] - places[21]), 0.98);
}

// A pile's rim is chaotic, so where it ends is judged over several starts.
TEST(Shift, AHordeFarFromTheOriginRestsAfterOne) {
  float mean_farthest = 0;
  for (const float start : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F, 1.25F}) {
    Game game;
    game.add_wall(BESET_SHAPE_BOX, {{99990, 100010}, {100010, 100011}});
    game.add_target({100000, 100000});
    game.spawn(block({99995 + start, 100013}, 10, 100));
    game.run(5 * second);
    require(game.world.shift({-100000, -100000, 0}));
    game.run(30 * second);
    // Over ten seconds, since a body on the rim may be rolling into a better place at any moment.
    double jitter = 0;
    game.run(10 * second, [&] {
      for (const Vec velocity : game.velocities()) {
        jitter += length(velocity) / 3 / 100 / (10 * second);
      }
    });
    EXPECT_LT(jitter, 0.02);
    mean_farthest += game.farthest_from({}) / 6;
    expect_refused(game.world.shift({2e7F, 0, 0}), BESET_INVALID_ARGUMENT, "once shifted");
  }
  EXPECT_LT(mean_farthest, arrival_distance(100));
}

TEST(Shift, ChangesNothingThatABehaviourRemembers) {
  for (const char* steer :
       {"'hold'", "{ do = 'hold', home = true }", "{ do = 'wander', range = 2 }", "'patrol'",
        "{ do = 'repel', at = [3, 1] }, 'seek'", "'repel'", "{ do = 'cross', angle = 30 }",
        "{ do = 'ring', follow = false, wait = 99, timeout = 1 }"}) {
    std::array<Vec, 2> ends;
    for (const size_t shifts : {0U, 1U}) {
      Game game(steered_by(steer));
      game.add_target({-9, -9});
      game.spawn({{5, 2}});
      game.run(2 * second);
      const Vec offset = Vec{64, -32} * static_cast<float>(shifts);
      require(game.world.shift(outer(offset)));
      game.run(2 * second);
      ends[shifts] = game.positions()[0] - offset;
    }
    EXPECT_LT(length(ends[0] - ends[1]), 0.01) << steer;
  }
}

TEST(EndlessWorlds, RoutesKeepFindingNarrowDoorsAsWallsComeAndGoAhead) {
  Game game("enemy.grunt.speed = 20");
  const Target target = game.add_target({});
  game.spawn({{-10, 0}});
  game.add_wall(BESET_SHAPE_LINE, {{-1e5F, -1e5F}, {-1e5F, -99990}});
  for (int stage = 1; stage <= 6; ++stage) {
    const float x = 150.0F * static_cast<float>(stage);
    const std::array walls{add_box(game, {{x, -300}, {x + 1, 10}}),
                           add_box(game, {{x, 11.5F}, {x + 1, 300}})};
    require(game.world.teleport_target(target, {x + 20, 0, 0}));
    game.run(10 * second);
    ASSERT_LT(game.farthest_from({x + 20, 0}), 1.1) << stage;
    for (const Wall wall : walls) {
      require(game.world.remove_wall(wall));
    }
  }
}

}  // namespace

}  // namespace beset::test
