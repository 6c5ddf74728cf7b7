#include "replay/busy_game.h"
#include "replay/thread_pool.h"
#include "support/counted_heap.h"
#include "support/level_support.h"
#include "support/space_support.h"

namespace beset::test {
namespace {

WorldDef def_on(CountedHeap& heap) {
  WorldDef def;
  def.capacity = 300;
  def.allocator = heap.allocator();
  return def;
}

const char* const walled_world = R"(world.bounds = { min = [-30, -30], max = [30, 30] }
  wall = [{ box = { min = [-1, -9], max = [1, 9] } }]
  enemy.grunt.steer = ["seek", "flank"]
  [enemy.fancy]
  size_scale = [1, 2]
  overlap = 0.2
  state.a = { steer = ["ring", "cross"], next = { after = 1, to = "b" } }
  state.b = {})";

TEST(Memory, ASteadyStepAllocatesNothing) {
  CountedHeap heap;
  Game game(walled_world, def_on(heap));
  const Target target = game.add_target({25, 0});
  std::vector<Enemy> enemies = game.spawn(block({-28, -10}, 10, 200));
  const auto play = [&] {
    const uint64_t tick = game.world.tick();
    require(game.world.move_target(target, {25, 6 * std::sin(static_cast<float>(tick) / 60), 0}));
    Enemy& victim = enemies[tick % enemies.size()];
    if (tick % 8 == 0) {
      require(game.world.remove({&victim, 1}));
      victim = game.spawn({{-28, 0}})[0];
    }
  };
  game.run(second, play);
  const size_t settled = heap.allocations;
  game.run(30 * second, play);
  EXPECT_EQ(heap.allocations, settled);
}

// Without its walls, since a route allocates when it is first used.
TEST(Memory, AStepOfAMixedRosterAllocatesNothing) {
  CountedHeap heap;
  World world;
  require(world.load(lab::read_scenario(read_text(source_file("scenarios/horde_shooter.toml")),
                                        "roster", {"wall=[]"})
                         .world_text,
                     "roster", def_on(heap)));
  Game game;
  game.world = std::move(world);
  const Target target = game.add_target({-15, 0});
  for (Kind kind = 0; kind < game.world.kind_count(); ++kind) {
    game.spawn(block({-25, 3 * static_cast<float>(kind) - 20}, 20, 20, 2), kind);
  }
  game.run(1);
  const size_t settled = heap.allocations;
  game.run_moving(target, {2, 0}, 15 * second);
  EXPECT_EQ(heap.allocations, settled);
}

TEST(Memory, AStepOfAFightAllocatesNothing) {
  CountedHeap heap;
  Game game(R"(
    enemy.knight = { hunts = [{ enemy = "orc" }, "player"], attack = { range = 0.5, wind_up = 0.2 } }
    enemy.orc = { hunts = [{ enemy = "knight" }], attack = { range = 6, shot_speed = 9 }, senses = { sight = 9, cone = 90, hearing = 30, alerts = 3 } }
    enemy.bull = { mass = 9, steer = [{ do = "charge", distance = 9 }], attack = { every = 1 } })",
            def_on(heap));
  const Target target = game.add_target({});
  std::vector<Enemy> knights = game.spawn(block({-20, -5}, 10, 100));
  game.spawn(block({10, -5}, 10, 100), 1);
  game.spawn(block({0, 12}, 3, 3, 3), 2);
  size_t strikes = 0;
  const auto play = [&] {
    strikes += game.events_of(BESET_EVENT_STRIKE).size();
    if (const uint64_t tick = game.world.tick(); tick % 16 == 1) {
      require(game.world.make_noise(NoiseDef()));
      require(game.world.remove({&knights[tick % 100], 1}));
      knights[tick % 100] = game.spawn({{-20, 0}})[0];
    }
  };
  game.run(2, play);
  const size_t settled = heap.allocations;
  game.run_moving(target, {0, -1}, 10 * second, play);
  EXPECT_EQ(heap.allocations, settled);
  EXPECT_GT(strikes, 100);
}

TEST(Memory, AStepAmongMovingObstaclesAllocatesNothing) {
  CountedHeap heap;
  Game game(ships("'seek', 'ray_cone'", "bank = 30"), def_on(heap));
  internal::Random random = draws(1);
  const std::vector<Obstacle> obstacles = add_random_obstacles(game, random, 40, 25);
  const Target target = game.add_target({});
  game.spawn(block({-40, -20}, 10, 100, 4));
  std::vector<Vec3> places(obstacles.size());
  const auto play = [&] {
    for (size_t index = 0; index < places.size(); ++index) {
      const double turn = static_cast<double>(game.world.tick() * (index + 1)) / 200;
      places[index] = outer(rotated({25, 0, static_cast<float>(index) - 20}, {0, 0, 1},
                                    turn + 99.0 * static_cast<double>(index)));
    }
    require(game.world.move_obstacles(obstacles, places.data()));
    require(game.world.answer_rays(std::vector(coming_rays(game).size(), internal::infinity)));
  };
  play();
  game.run(2, play);
  const size_t settled = heap.allocations;
  game.run_moving(target, {6, 0, 0}, 8 * second, play);
  EXPECT_EQ(heap.allocations, settled);
}

// In 3D, where there are no routes.
TEST(Memory, AStepWithEveryFeatureAndThreadsAllocatesNothing) {
  CountedHeap heap;
  ThreadPool pool(2);
  WorldDef def = def_on(heap);
  def.threads = pool.lend();
  World world = start_busy_game(3, def);
  // Its walls keep changing, so its routes now and then take one more large piece for their pool.
  play_busy_game(world, 100);
  size_t in_steps = 0;
  while (world.tick() < 400) {
    meddle(world);
    // A new wall is indexed on first use.
    float distance = 0;
    require(world.wall_distances(std::array{Vec3{}}, 1, &distance));
    const size_t before = heap.small_allocations;
    require(world.step());
    in_steps += heap.small_allocations - before;
  }
  EXPECT_EQ(in_steps, 0);
}

TEST(Memory, NoTaskCallsTheGamesAllocator) {
  struct Lender {
    CountedHeap heap;
    size_t runs = 0;
    size_t in_tasks = 0;
  } lender;
  const auto run = [](void* context, beset_task task, void* work, uint32_t count) {
    Lender& self = *static_cast<Lender*>(context);
    const size_t before = self.heap.allocations;
    for (uint32_t index = 0; index < count; ++index) {
      task(work, index);
    }
    ++self.runs;
    self.in_tasks += self.heap.allocations - before;
  };
  WorldDef def;
  def.allocator = lender.heap.allocator();
  def.threads = {run, &lender, 2, 16};
  // So many in one ring outgrow the list from which its places are given out.
  const auto hash_after_a_second = [](const WorldDef& chosen) {
    Game game("enemy.grunt.steer = ['ring']", chosen);
    game.add_target({0, 0});
    game.spawn(block({10, -25}, 50, 2000));
    game.run(second);
    return game.world.hash();
  };
  EXPECT_EQ(hash_after_a_second(def), hash_after_a_second({}));
  EXPECT_GT(lender.runs, 0);
  EXPECT_EQ(lender.in_tasks, 0);
}

TEST(Memory, ADirectorAllocatesNothingOnceUnderWay) {
  CountedHeap heap;
  Game game(R"(director = { phases = true, build_up = 4, relax = 1, behind = 0.5 }
    wall.box = { min = [-1, -9], max = [1, 9] }
    enemy.grunt.attack = {}
    wave = { enemy = "grunt", count = 4, every = 0.5, cap = 40, when_full = "replace", distance = [8, 20] })",
            def_on(heap));
  game.add_target({5, 0});
  game.run(20 * second);
  const size_t settled = heap.allocations;
  int held = 0;
  game.run(15 * second, [&] { held += game.count_with(BESET_FLAG_HOLDING_BACK); });
  EXPECT_EQ(heap.allocations, settled);
  EXPECT_GT(held, 0);
}

TEST(Memory, WavesLeashesQueriesEffectsAndSavesAllocateNothingOnceUnderWay) {
  CountedHeap heap;
  Game game(R"(wall.box = { min = [-1, -9], max = [1, 9] }
    enemy.grunt.leash = 22
    wave = { enemy = "grunt", count = 9, every = 0.5, cap = 200, when_full = "replace", distance = [8, 20] })",
            def_on(heap));
  const Target target = game.add_target({5, 0});
  std::vector<char> bytes;
  const auto play = [&] {
    const CircleQuery round{{5, 0, 0}, 3};
    uint32_t count = 0;
    require(game.world.query(QueryDef(), {&round, 1}, &count));
    BlastDef blast;
    blast.center = round.center;
    blast.impulse = 200;
    require(game.world.blast(blast));
    require(game.world.move_target(target,
                                   {5, std::sin(static_cast<float>(game.world.tick()) / 60), 0}));
    require(game.world.tick() % 64 == 0 ? game.world.save(bytes) : Status());
  };
  game.run(15 * second, play);
  const size_t settled = heap.allocations;
  game.run(20 * second, play);
  EXPECT_EQ(heap.allocations, settled);
}

void play_among_walls(const WorldDef& def) {
  Game game(walled_world, def);
  game.add_target({5, 0});
  game.spawn({{-5, 0}});
  game.run(second / 2);
  EXPECT_GT(std::abs(game.positions()[0].y), 0.5) << "no route";
}

void play_among_obstacles(const WorldDef& def) {
  Game game(ships("'seek', 'ray_cone'", "bank = 30"), def);
  ObstacleDef rock = sphere({}, 1);
  rock.shape = BESET_SHAPE_MESH;
  rock.mesh = add_rock(game);
  add(game, rock);
  game.add_target({20, 0});
  game.spawn({{-5, 0}});
  game.run(second / 2, [&] { coming_rays(game); });
  EXPECT_GT(std::hypot(game.positions()[0].y, game.positions()[0].z), 0.5) << "no dodge";
}

// A restore or a reload that fails must leave the world as it was.
template <uint32_t Dimensions>
void play_with_everything(const WorldDef& def) {
  World world = start_busy_game(Dimensions, def);
  play_busy_game(world, 7);
  std::string bytes;
  require(world.save(bytes));
  World other = make_empty_world(def);
  const auto keeps_or_throws = [&](auto change) {
    const uint64_t before = other.hash();
    const Status status = change();
    EXPECT_TRUE(status || other.hash() == before);
    require(status);
  };
  keeps_or_throws([&] { return other.restore(bytes); });
  keeps_or_throws(
      [&] { return other.reload("format = 1\nenemy.newcomer.speed = 1\nenemy.ship.speed = 2"); });
  require(other.step());
}

void expect_any_failure_survived(void (*play)(const WorldDef&)) {
  size_t refusals = 0;
  for (size_t fail_at = 0;; ++fail_at) {
    CountedHeap heap{.fail_at = fail_at};
    SCOPED_TRACE(fail_at);
    try {
      play(def_on(heap));
    } catch (const std::runtime_error& fault) {
      EXPECT_THAT(fault.what(), HasSubstr("out of memory"));
      ++refusals;
    }
    ASSERT_EQ(heap.held, 0) << fail_at;
    if (heap.allocations <= fail_at) {
      break;
    }
  }
  EXPECT_GT(refusals, 30);
}

TEST(Memory, AnyFailedAllocationIsSurvivedWithoutALeak) {
  expect_any_failure_survived(play_among_walls);
  expect_any_failure_survived(play_among_obstacles);
  expect_any_failure_survived(play_with_everything<2>);
  expect_any_failure_survived(play_with_everything<3>);
}

using Call = std::function<Status(World&)>;

// Each names two new kinds of target, or as many as it can.
std::vector<Call> calls_that_name_targets() {
  return {
      [](World& world) { return world.set_hunts(0, std::array{Hunt{"a", 1, 0}, Hunt{"b", 1, 0}}); },
      [](World& world) {
        std::array<WaveDef, 2> waves;
        waves[0].target = "a";
        waves[1].target = "b";
        return world.set_waves(waves);
      },
      [](World& world) {
        std::array<TransitionDef, 2> ways;
        ways[0].target = "a";
        ways[1].target = "b";
        return world.set_transitions(0, 0, ways);
      }};
}

std::vector<Call> calls_that_make_room(const Level& mesh) {
  KindDef driven;
  driven.name = "puppet";
  driven.driven = 1;
  StateDef costly;
  costly.name = "attack";
  costly.tokens = 1;
  TargetDef berry;
  berry.kind = "berry";
  return {
      [=](World& world) { return world.add_kind(driven); },
      [=](World& world) { return world.set_kind(0, driven); },
      [=](World& world) { return world.add_state(0, costly); },
      [=](World& world) { return world.set_state(0, 0, costly); },
      [=](World& world) {
        Target target{};
        return world.add_target(berry, &target);
      },
      [](World& world) { return world.stun(std::array{Enemy{0, 1}}, 1); },
      [](World& world) { return world.blast(BlastDef()); },
      [](World& world) { return world.add_wave(WaveDef()); },
      [](World& world) { return world.reload("format = 1\ndirector.hits_per_minute = [[0, 1]]"); },
      [](World& world) { return world.reload("format = 1\nenemy.b.driven = true"); },
      [&](World& world) {
        return Status::of(beset_level_apply, mesh.level.get(), world.handle());
      }};
}

TEST(Memory, ACallThatRunsOutPartWayLeavesTheWorldAsItWas) {
  const Level mesh("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
  for (const std::vector<Call>& calls : {calls_that_name_targets(), calls_that_make_room(mesh)}) {
    for (size_t index = 0; index < calls.size(); ++index) {
      Status status;
      size_t granted = 0;
      do {
        CountedHeap heap;
        Game game("world.dimensions = 3\n[enemy.grunt]", def_on(heap));
        game.spawn({{}});
        const uint64_t before = game.world.hash();
        heap.fail_at = heap.allocations + granted++;
        status = calls[index](game.world);
        EXPECT_EQ(game.world.hash() == before, !status) << index << " after " << granted;
      } while (status.code() == BESET_OUT_OF_MEMORY);
      EXPECT_TRUE(status && granted > 2) << index << status.message();
    }
  }
}

// Each allocation of the call fails in turn. A step that has begun gets by without the memory, so
// that ends the series too.
void expect_failures_to_leave_no_trace(const std::function<World(const WorldDef&)>& start,
                                       const Call& call) {
  World undisturbed = start(WorldDef());
  require(call(undisturbed));
  size_t granted = 0;
  for (;; ++granted) {
    CountedHeap heap;
    WorldDef def;
    def.allocator = heap.allocator();
    World world = start(def);
    const uint64_t before = world.hash();
    heap.fail_at = heap.allocations + granted;
    const Status status = call(world);
    if (status) {
      break;
    }
    ASSERT_EQ(status.code(), BESET_OUT_OF_MEMORY);
    ASSERT_EQ(world.hash(), before) << "after " << granted;
    require(call(world));
    ASSERT_EQ(world.hash(), undisturbed.hash()) << "tried again after " << granted;
  }
  EXPECT_GT(granted, 2);
}

TEST(Memory, AStepThatRunsOutLeavesTheWorldAsItWasAndCanBeTriedAgain) {
  const auto reloaded = [](const WorldDef& def) {
    Game game("[enemy.grunt]", def);
    game.add_target({5, 0});
    game.spawn(block({}, 3, 9));
    game.run(3);
    require(game.world.reload(R"(format = 1
      wall.box = { min = [3, -1], max = [4, 1] }
      enemy.grunt = { steer = ["ring", "patrol"], reach = 1, overlap = 0.2, bank = 9, turn_rate = 99 })"));
    require(game.world.add_obstacle(ObstacleDef()));
    return std::move(game.world);
  };
  for (const Call& call : {Call([](World& world) { return world.step(); }),
                           Call([](World& world) { return world.advance(0.05); })}) {
    expect_failures_to_leave_no_trace(reloaded, call);
    for (const uint32_t dimensions : {2U, 3U}) {
      expect_failures_to_leave_no_trace(
          [=](const WorldDef& def) { return start_busy_game(dimensions, def); }, call);
    }
  }
}

TEST(Memory, SoDoASearchForPlacesAndAReloadThatAddsTimers) {
  for (const bool is_shifted : {false, true}) {
    const auto start = [=](const WorldDef& def) {
      Game game("wall.box = { min = [2, -9], max = [3, 9] }\nenemy = { a = {}, b.radius = 1 }",
                def);
      game.add_target({});
      game.spawn({{-6, 0}});
      game.run(3);
      require(is_shifted ? game.world.shift({1, 0, 0}) : Status());
      return std::move(game.world);
    };
    expect_failures_to_leave_no_trace(start, [](World& world) {
      PlacesDef def;
      def.kind = 1;
      def.target = {0, 1};
      std::array<Vec3, 20> places{};
      uint32_t count = 0;
      return world.find_places(def, places, &count);
    });
    expect_failures_to_leave_no_trace(start, [](World& world) {
      return world.reload("format = 1\nenemy.a.state.default.next = { after = 1, to = 'default' }");
    });
  }
}

TEST(Memory, SoDoesOneThatMeetsALimitPartWay) {
  Game game("world.dimensions = 3\n[enemy.grunt]");
  // With the players, that leaves room for one more.
  for (uint32_t kind = 2; kind < internal::limits::target_kinds; ++kind) {
    game.add_target({}, std::to_string(kind).c_str());
  }
  const uint64_t before = game.world.hash();
  for (const Call& call : calls_that_name_targets()) {
    expect_refused(call(game.world), BESET_LIMIT_REACHED, "kinds of target");
  }
  const Level vast("v 1e7 1e7 1e7\nv -1e7 1e7 1e7\nv -1e7 -1e7 1e7\nf 1 2 3");
  expect_refused(Status::of(beset_level_apply, vast.level.get(), game.world.handle()),
                 BESET_LIMIT_REACHED, "reaches");
  EXPECT_EQ(game.world.hash(), before);
}

}  // namespace
}  // namespace beset::test
