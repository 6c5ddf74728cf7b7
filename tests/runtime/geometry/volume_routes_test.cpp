// Routes in 3D, round the solids that stand still.
#include "support/counted_heap.h"
#include "support/space_support.h"

namespace beset::test {

namespace {

// A frame for building things at any place and angle.
struct Placing {
  Placing() = default;
  explicit Placing(internal::Random& random)
      : origin(draw_in(random, 20, 3)), turn(draw_rotation(random)) {}

  [[nodiscard]] Vec at(Vec own) const { return origin + rotated(own, turn); }
  Obstacle add_box(Game& game, Vec low, Vec high) const {
    ObstacleDef def = box(at(lerp(low, high, 0.5F)), (high - low) * 0.5F);
    def.rotation = turn;
    return add(game, def);
  }
  // A room 2 `half` across inside, round the origin. Its one door is a square in the wall at -x.
  void add_room(Game& game, float half, float thick, float door) const {
    const float out = half + thick;
    add_box(game, {half, -out, -out}, {out, out, out});
    add_box(game, {-out, half, -out}, {out, out, out});
    add_box(game, {-out, -out, -out}, {out, -half, out});
    add_box(game, {-out, -out, half}, {out, out, out});
    add_box(game, {-out, -out, -out}, {out, out, -half});
    add_box(game, {-out, door / 2, -out}, {-half, out, out});
    add_box(game, {-out, -out, -out}, {-half, -door / 2, out});
    add_box(game, {-out, -out, door / 2}, {-half, out, out});
    add_box(game, {-out, -out, -out}, {-half, out, -door / 2});
  }

  Vec origin;
  Quat turn{0, 0, 0, 1};
};

// The room is 16 across, and the target is off the line of its door.
const Vec in_the_room{3, 5, -4};
const Vec behind_the_room{30, 2, 3};

float seconds_to_gather(Game& game, Vec place, int most) {
  const float near = arrival_distance(static_cast<int>(game.world.enemy_count()));
  return static_cast<float>(
             game.run_until(most * second, [&] { return game.farthest_from(place) < near; })) /
         second;
}

TEST(VolumeRoutes, AnyBodyFindsADoorThatIsAQuarterWiderThanItAndKnowsOneThatIsTooNarrow) {
  for_many_seeds(16, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const float radius = random.between(0.2F, 1.5F);
    const float thick = radius * (seed % 2 == 0 ? 0.1F : 6);
    const Placing placing(random);
    for (const bool fits : {true, false}) {
      Game game(ships("'seek'", fmt::format("radius = {}", radius)));
      placing.add_room(game, 10 * radius, thick, (fits ? 2.5F : 1.9F) * radius);
      const Vec target = placing.at(in_the_room * radius);
      game.add_target(target);
      game.spawn({placing.at(behind_the_room * radius)});
      const int ticks = game.run_until(fits ? 30 * second : 3 * second,
                                       [&] { return game.farthest_from(target) < 2 * radius + 1; });
      EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), fits ? 0 : 1) << radius << " " << thick;
      EXPECT_TRUE(!fits || ticks < 30 * second)
          << radius << " " << thick << " " << game.positions()[0] << game.velocities()[0]
          << placing.origin << target;
    }
  });
}

TEST(VolumeRoutes, EveryApproachGetsASquadronIntoARoom) {
  for (const char* steer :
       {"'seek'", "'seek', 'ray_cone'", "'intercept', 'ray_cone'", "'seek', 'flank', 'ray_cone'",
        "'encircle'", "'encircle', 'ray_cone'", "'surround', 'ray_cone'", "'angle'",
        "'random_angle'", "{ do = 'ring', radius = 4 }", "{ do = 'stand_off', distance = 4 }",
        "'offset', 'ray_cone'", "{ do = 'strafe', far = 4 }", "'seek', 'spread'",
        "'seek', 'separate', 'align', 'cohere'"}) {
    Game game(ships(steer));
    Placing().add_room(game, 8, 6, 3);
    game.add_target(in_the_room);
    game.spawn(block(behind_the_room, 5, 20, 2));
    const int ticks = game.run_until(40 * second, [&] {
      return std::ranges::all_of(
          game.positions(), [](Vec place) { return Box{{-8, -8, -8}, {8, 8, 8}}.contains(place); });
    });
    fmt::print("{:.1f} s for {}\n", ticks / double{second}, steer);
    EXPECT_LT(ticks, 30 * second) << steer;
  }
}

TEST(VolumeRoutes, ShipsWaitOutsideAHatchAndComeInWhenItIsRemovedOrSlidesAside) {
  for (const bool slides : {false, true}) {
    Game game(ships());
    Placing().add_room(game, 8, 1, 4);
    const Obstacle hatch = add(game, box({-9.5F, 0, 0}, {0.5F, 3, 3}));
    game.add_target(in_the_room);
    game.spawn(block({-60, 20, 30}, 5, 10, 2));
    game.run(3 * second);
    EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 10);
    game.run(17 * second);
    EXPECT_LT(game.farthest_from(in_the_room), 16);
    EXPECT_LT(game.fastest(), 1);
    if (slides) {
      game.run(second, [&, height = 0.0F]() mutable {
        const Vec3 place{-9.5F, 0, height += 0.1F};
        require(game.world.move_obstacles({&hatch, 1}, &place, nullptr));
      });
    } else {
      require(game.world.remove_obstacle(hatch));
      game.run(second);
    }
    game.run(second);
    EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 0);
    EXPECT_LT(seconds_to_gather(game, in_the_room, 20), 20);
  }
}

TEST(VolumeRoutes, AnObstacleThatComesToRestInADoorClosesIt) {
  Game game(ships("'seek'", "[enemy.grunt.state.only]\nspeed = 0.1"));
  Placing().add_room(game, 8, 1, 4);
  const Obstacle hatch = add(game, box({-9.5F, 0, 9}, {0.5F, 3, 3}));
  game.add_target(in_the_room);
  game.spawn({behind_the_room});
  game.run(2 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 0);
  const Vec3 shut{-9.5F, 0, 0};
  require(game.world.move_obstacles({&hatch, 1}, &shut, nullptr));
  game.run(3 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 1);
}

TEST(VolumeRoutes, ShipsFollowATargetOutOfARoomAndRoundIt) {
  Game game(ships());
  Placing().add_room(game, 8, 4, 4);
  const Target player = game.add_target({});
  game.spawn(block({2, -2, 0}, 3, 9, 2));
  game.run_moving(player, {-20, 0, 0}, second);
  game.run_moving(player, {0, 20, 0}, second);
  game.run_moving(player, {20, 0, 0}, 2 * second);
  game.run_moving(player, {0, -20, 0}, second);
  // Even by the target's own track, which is 100 long, they would take only 5 s more at top speed.
  EXPECT_LT(seconds_to_gather(game, {20, 0, 0}, 20), 10);
}

TEST(VolumeRoutes, AShipSlowsForABendThatItsTurnRateCannotTake) {
  // A tunnel 3 wide runs along x, and turns along y.
  Game game(ships("'seek'", "[enemy.grunt.state.only]\nspeed = 30"));
  const Placing placing;
  placing.add_box(game, {-50, -3, -3}, {3, 50, -1.5F});
  placing.add_box(game, {-50, -3, 1.5F}, {3, 50, 3});
  placing.add_box(game, {-50, -3, -3}, {3, -1.5F, 3});
  placing.add_box(game, {1.5F, -3, -3}, {3, 50, 3});
  placing.add_box(game, {-50, 1.5F, -3}, {-1.5F, 50, 3});
  placing.add_box(game, {-52, -3, -3}, {-50, 3, 3});
  game.add_target({0, 40, 0});
  game.spawn({{-45, 0, 0}});
  float fastest = 0;
  float at_the_bend = 30;
  size_t bumps = 0;
  const int ticks = game.run_until(10 * second, [&] {
    fastest = std::max(fastest, game.fastest());
    at_the_bend = game.farthest_from({}) < 3 ? std::min(at_the_bend, game.fastest()) : at_the_bend;
    bumps += game.events_of(BESET_EVENT_BUMP).size();
    return game.farthest_from({0, 40, 0}) < 2;
  });
  EXPECT_LT(ticks, 6 * second);
  EXPECT_GT(fastest, 29);
  // The widest arc in that bend has a radius of 6.8, which at 120 degrees a second is this speed.
  EXPECT_LT(at_the_bend, 14.3);
  EXPECT_EQ(bumps, 0U);
}

TEST(VolumeRoutes, ShipsThatTheirConesCannotGetOutOfACaveOfRocksTakeARoute) {
  Game game(ships());
  // A hollow ball with a mouth at -x.
  for (int index = 0; index < 160; ++index) {
    const float along = 1 - 2 * (static_cast<float>(index) + 0.5F) / 160;
    const Vec aside = rotated({0, std::sqrt(1 - along * along), 0}, {1, 0, 0}, 137.5 * index);
    if (along > -0.88F) {
      add(game, sphere((aside + Vec{along}) * 16, 4));
    }
  }
  game.add_target({50, 0, 0});
  game.spawn(block({}, 3, 9, 2));
  EXPECT_LT(seconds_to_gather(game, {50, 0, 0}, 60), 30);
}

TEST(VolumeRoutes, AHunterChoosesTheTargetThatIsNearerToFlyTo) {
  Game game(ships("'seek'"));
  Placing().add_room(game, 8, 1, 4);
  game.add_target({6, 0, 0});
  const Target in_the_open = game.add_target({14, 25, 0});
  game.spawn({{14, 0, 0}});
  game.run(2 * second);
  EXPECT_TRUE(same(game.targets()[0], in_the_open));
}

TEST(VolumeRoutes, AGuardGoesHomeThroughADoor) {
  Game game(ships("{ do = 'hold', home = true }, 'ray_cone'"));
  Placing().add_room(game, 8, 4, 3);
  const std::vector<Enemy> guard = game.spawn({in_the_room});
  game.run(1);
  const Vec3 away = outer(behind_the_room);
  require(game.world.teleport(guard, &away));
  EXPECT_LT(seconds_to_gather(game, in_the_room, 20), 15);
}

TEST(VolumeRoutes, PlacesAreFoundOnlyWhereTheTargetCanBeReachedUnlessItIsShutIn) {
  for (const float half : {20.0F, 4.0F}) {
    Game game(ships());
    Placing().add_room(game, half, 1, 0.2F);
    PlacesDef def;
    def.target = game.add_target({half - 2, 0, 0});
    def.distance = {14, 18};
    std::array<Vec3, 30> places{};
    uint32_t count = 0;
    require(game.world.find_places(def, places, &count));
    EXPECT_EQ(count, places.size());
    for (const Vec3& place : places) {
      EXPECT_EQ(box_about({}, Vec{1, 1, 1} * half).contains(inner(place)), half > 18);
    }
  }
}

TEST(VolumeRoutes, PlacesAreFoundAtTheFarEndOfAWindingWay) {
  Game game(ships());
  const Placing placing;
  placing.add_room(game, 8, 1, 4);
  for (int baffle = 0; baffle < 5; ++baffle) {
    const auto x = static_cast<float>(2.5 * baffle - 6);
    const float low = baffle % 2 == 0 ? -8.0F : -5.0F;
    placing.add_box(game, {x, low, -8}, {x + 0.2F, low + 13, 8});
  }
  PlacesDef def;
  def.target = game.add_target({6, 0, 0});
  def.distance = {18, 19};
  std::array<Vec3, 10> places{};
  uint32_t count = 0;
  require(game.world.find_places(def, places, &count));
  EXPECT_EQ(count, places.size());
}

TEST(VolumeRoutes, MemoryFollowsTheSolidsAndNotTheSpaceBetweenThem) {
  const auto peak_with = [](float apart) {
    CountedHeap heap;
    WorldDef def;
    def.allocator = heap.allocator();
    def.capacity = 16;
    Game game(ships("'seek'"), def);
    // The ship is shut in, so the search covers all that the target can reach.
    Placing().add_room(game, 4, 1, 0.2F);
    for (uint32_t corner = 0; corner < 8; ++corner) {
      add(game, sphere(corner_of(box_about(Vec{}, {apart, apart, apart}), corner), 6));
    }
    game.add_target({12, 0, 0});
    game.spawn({{}});
    EXPECT_LT(game.run_until(10 * second, [&] { return game.count_with(BESET_FLAG_NO_ROUTE) > 0; }),
              10 * second);
    return static_cast<double>(heap.peak);
  };
  // The volume is a million times as large.
  EXPECT_LT(peak_with(3000), 2 * peak_with(30));
}

TEST(VolumeRoutes, ASnapshotOrACheckpointGoesOnToTheSameBitsWhileAHatchOpensAndShuts) {
  Game game(ships("'seek', 'ray_cone'", "size_scale = [0.8, 1.6]"));
  Placing().add_room(game, 8, 2, 4);
  const Obstacle hatch = add(game, box({-10.5F, 0, 0}, {0.5F, 3, 3}));
  const Target player = game.add_target(in_the_room);
  game.spawn(block(behind_the_room, 5, 20, 2));
  const auto play = [&](World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      const uint64_t now = world.tick();
      const Vec3 place{-10.5F, 0, now / 70 % 2 == 0 ? 0.0F : 7.0F};
      require(world.move_obstacles({&hatch, 1}, &place, nullptr));
      require(world.move_target(player, outer(rotated(in_the_room, {0, 0, 1}, double(now)))));
      require(world.step());
    }
    return world.hash();
  };
  for (int round = 0; round < 8; ++round) {
    play(game.world, 13);
    std::string snapshot;
    Checkpoint kept{};
    require(game.world.save(snapshot));
    require(game.world.add_checkpoint(&kept));
    const uint64_t expected = play(game.world, 40);
    WorldDef scalar;
    scalar.simd = BESET_SIMD_SCALAR;
    Game other(ships(), scalar);
    require(other.world.restore(snapshot));
    EXPECT_EQ(play(other.world, 40), expected) << round;
    require(game.world.restore_checkpoint(kept));
    EXPECT_EQ(play(game.world, 40), expected) << round;
  }
}

TEST(VolumeRoutes, FightersAttackAPlayerWhoIsParkedInAHangar) {
  lab::Play play(lab::read_scenario(read_text(source_file("scenarios/hangar.toml")), "hangar"));
  lab::Meter meter(play);
  float farthest = 0;
  meter.play_out([&] {
    for (const lab::Scene::Body& ship : play.scene().enemies) {
      farthest = std::max(farthest, length(ship.position));
    }
  });
  EXPECT_GT(meter.report().hits_per_minute.value_or(0), 30);
  EXPECT_LT(farthest, 150);
}

// ---- A least speed ----

const char* const cannot_stop = "min_speed = 6";

TEST(LeastSpeed, AFighterPassesItsTargetAndComesRoundAgain) {
  for (const char* world : {"world.dimensions = 3\n", ""}) {
    Game game(world + steered_by("'seek'", "speed = 10\nturn_rate = 120\nmin_speed = 6"));
    game.add_target({});
    game.spawn({{-30, 4}});
    game.run(second);
    float slowest = 10;
    size_t touches = 0;
    game.run(40 * second, [&] {
      slowest = std::min(slowest, game.fastest());
      touches += game.events_of(BESET_EVENT_TOUCH).size();
    });
    fmt::print("{} touches, and a least speed of {:.2f}\n", touches, slowest);
    EXPECT_GT(slowest, 5.4) << world;
    EXPECT_GT(touches, 6U) << world;
    EXPECT_LT(game.farthest_from({}), 15) << world;
  }
}

TEST(LeastSpeed, WithNowhereToGoItCirclesAndAStunStopsIt) {
  Game game(ships("", cannot_stop));
  const std::vector<Enemy> ship = game.spawn({{}});
  game.run(20 * second);
  EXPECT_NEAR(game.fastest(), 6, 0.2);
  // Its circle has a radius of 6 over 120 degrees a second.
  EXPECT_LT(game.farthest_from({}), 2 * 3.1F);
  require(game.world.stun(ship, 2));
  game.run(second);
  EXPECT_EQ(game.fastest(), 0);
}

TEST(LeastSpeed, ItFliesThroughATunnelButKeepsOutOfADeadEnd) {
  for (const bool is_open : {true, false}) {
    Game game(ships("'seek', 'ray_cone'", cannot_stop));
    const Placing placing;
    placing.add_box(game, {-15, -10, -10}, {15, 10, -2});
    placing.add_box(game, {-15, -10, 2}, {15, 10, 10});
    placing.add_box(game, {-15, -10, -10}, {15, -2, 10});
    placing.add_box(game, {-15, 2, -10}, {15, 10, 10});
    if (!is_open) {
      placing.add_box(game, {12, -10, -10}, {15, 10, 10});
    }
    game.add_target({}, "player", false);
    game.spawn({{-40, 20, 10}, {-50, -10, 0}, {10, 30, 0}});
    game.run(second);
    float nearest = 100;
    int slow = 0;
    game.run(60 * second, [&] {
      nearest = std::min(nearest, game.nearest_to({}));
      for (const Vec velocity : game.velocities()) {
        slow += length(velocity) < 3 ? 1 : 0;
      }
    });
    fmt::print("it came within {:.1f}, and was slow on {} ticks\n", nearest, slow);
    EXPECT_TRUE(is_open ? nearest < 2 : nearest > 12) << nearest;
    EXPECT_LT(slow, 3 * second / 2);
  }
}

TEST(LeastSpeed, ItTaxiesOutOfAHangarWithNoRoomToTurn) {
  for_many_seeds(4, [](uint64_t seed) {
    internal::Random random = draws(seed);
    Game game(ships("'seek', 'ray_cone'", cannot_stop));
    const Placing placing(random);
    placing.add_room(game, 5, 1, 5);
    game.add_target(placing.at({60, 0, 0}));
    game.spawn({placing.at({0, 2, 1}), placing.at({2, -2, 0}), placing.at({-1, 0, -3})});
    game.run(30 * second);
    EXPECT_GT(game.nearest_to(placing.origin), 20);
    for (const Vec velocity : game.velocities()) {
      EXPECT_GT(length(velocity), 4);
    }
  });
}

TEST(LeastSpeed, ByDefaultAShooterMakesRunsAndHoldsItsAimWhileItWindsUp) {
  Game game("world.dimensions = 3\n[enemy.jet]\n" + std::string(cannot_stop) +
            "\nattack = { range = 30, cone = 15, shot_speed = 60, wind_up = 0.5 }");
  game.add_target({});
  game.spawn({{45, 5, 5}});
  int true_shots = 0;
  game.run(40 * second, [&] {
    for (const Event& event : game.world.events()) {
      true_shots += event.type == BESET_EVENT_STRIKE && length(inner(event.aim)) < 1 ? 1 : 0;
    }
  });
  EXPECT_GE(true_shots, 5);
}

TEST(LeastSpeed, ItTurnsInsideTheBounds) {
  Game game("world.bounds = { min = [-15, -15, -15], max = [15, 15, 15] }\n" +
            ships("'flee'", cannot_stop));
  game.add_target({});
  game.spawn({{3, 1, 2}, {-2, 4, 0}, {0, -3, -3}});
  game.run(second);
  game.run(30 * second, [&] {
    for (const Vec velocity : game.velocities()) {
      ASSERT_GT(length(velocity), 4);
    }
  });
}

}  // namespace

}  // namespace beset::test
