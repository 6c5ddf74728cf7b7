#include "replay/busy_game.h"
#include "support/counted_heap.h"
#include "support/level_support.h"

namespace beset::test {
namespace {

std::string bytes_of(const World& world) {
  std::string bytes;
  require(world.save(bytes));
  return bytes;
}

// The game adds and removes walls and meshes, reloads, and shifts the origin.
TEST(Checkpoints, RollingBackAndPlayingAgainChangesNothing) {
  for (const uint32_t dimensions : {2U, 3U}) {
    World plain = start_busy_game(dimensions);
    World rolled = start_busy_game(dimensions);
    std::array<Checkpoint, 8> ring{};
    for (Checkpoint& checkpoint : ring) {
      require(rolled.add_checkpoint(&checkpoint));
    }
    for (uint64_t tick = 0; tick < 1100; ++tick) {
      require(rolled.retake_checkpoint(ring[tick % ring.size()]));
      if (tick % 5 == 4 && tick > ring.size()) {
        require(rolled.restore_checkpoint(ring[(tick - tick / 5 % ring.size()) % ring.size()]));
      }
      play_busy_game(plain, tick + 1);
      play_busy_game(rolled, tick + 1);
      ASSERT_EQ(rolled.hash(), plain.hash()) << tick;
    }
    EXPECT_TRUE(bytes_of(rolled) == bytes_of(plain));
  }
}

// What it worked out for walls that were then undone must not show.
TEST(Checkpoints, AFutureThatIsUndoneLeavesNoTraceInRoutes) {
  for_many_seeds(2, [](uint64_t seed) {
    internal::Random random = draws(seed);
    std::string map = "height 70\nwidth 70\nmap\n";
    for (int tile = 0; tile < 70 * 70; ++tile) {
      map += random.share() < 0.06F ? "@" : ".";
      map += tile % 70 == 69 ? "\n" : "";
    }
    const auto start = [&] {
      Game game = Level(map).game("enemy.a = { radius = [0.25, 0.8], steer = ['seek', 'flank'] }");
      game.add_target({35, 35});
      game.spawn(block({2, 2}, 8, 64, 9));
      return game;
    };
    const auto dig = [&](uint32_t count) {
      std::vector<TileChange> tiles(count);
      std::ranges::generate(tiles, [&] {
        return TileChange{random.word() % 70, random.word() % 70, random.word() % 2};
      });
      return tiles;
    };
    const Wall level{0, 1};
    Game plain = start();
    Game rolled = start();
    for (int round = 0; round < 16; ++round) {
      const std::vector<TileChange> real = dig(2);
      require(plain.world.set_wall_tiles(level, real));
      require(rolled.world.set_wall_tiles(level, real));
      Checkpoint checkpoint{};
      require(rolled.world.add_checkpoint(&checkpoint));
      require(rolled.world.set_wall_tiles(level, dig(20)));
      rolled.add_wall(BESET_SHAPE_CIRCLE, {draw_in(random, 30) + Vec{35, 35}}, 2);
      rolled.run(round % 4 * 3);
      require(rolled.world.restore_checkpoint(checkpoint));
      require(rolled.world.remove_checkpoint(checkpoint));
      plain.run(9);
      rolled.run(9);
      ASSERT_EQ(rolled.world.hash(), plain.world.hash()) << round;
    }
  });
}

TEST(Checkpoints, TheyOutlastASnapshotOfAnotherSortOfWorld) {
  World world = start_busy_game(2);
  play_busy_game(world, 30);
  const std::string flat = bytes_of(world);
  std::array<Checkpoint, 2> both{};
  require(world.add_checkpoint(both.data()));
  require(world.restore(bytes_of(start_busy_game(3))));
  const std::string solid = bytes_of(world);
  require(world.add_checkpoint(&both[1]));
  for (const size_t which : {0U, 1U, 0U}) {
    require(world.restore_checkpoint(both[which]));
    EXPECT_TRUE(bytes_of(world) == (which == 0 ? flat : solid));
    play_busy_game(world, world.tick() + 5);
  }
  require(world.remove_checkpoint(both[0]));
  expect_refused(world.restore_checkpoint(both[0]), BESET_STALE_HANDLE, "no checkpoint");
}

TEST(Checkpoints, TheyShareALevelAndGiveAllTheirMemoryBack) {
  CountedHeap heap;
  WorldDef def;
  def.allocator = heap.allocator();
  Game game("[enemy.grunt]", def);
  std::string map = "height 512\nwidth 512\nmap\n";
  for (int row = 0; row < 512; ++row) {
    map += std::string(256, row % 9 == 0 ? '@' : '.') + std::string(256, '.') + "\n";
  }
  require(Status::of(beset_level_apply, Level(map).level.get(), game.world.handle()));
  const size_t before = heap.held;
  std::array<Checkpoint, 20> all{};
  for (Checkpoint& checkpoint : all) {
    require(game.world.add_checkpoint(&checkpoint));
  }
  EXPECT_LT(heap.held - before, 2 * map.size());
  uint32_t bytes = 0;
  require(game.world.get_checkpoint_size(all[1], &bytes));
  EXPECT_THAT(bytes, testing::AllOf(testing::Gt(0U), testing::Lt(8192U)));
  const size_t allocations = heap.allocations;
  require(game.world.retake_checkpoint(all[0]));
  EXPECT_EQ(heap.allocations, allocations);
  for (const Checkpoint checkpoint : all) {
    require(game.world.remove_checkpoint(checkpoint));
  }
  EXPECT_LT(heap.held - before, 8192);
}

TEST(Checkpoints, OneThatRunsOutOfMemoryLosesNeitherTheWorldNorItself) {
  for (const uint32_t dimensions : {2U, 3U}) {
    CountedHeap heap;
    WorldDef def;
    def.allocator = heap.allocator();
    World world = start_busy_game(dimensions, def);
    play_busy_game(world, 95);
    const uint64_t then = world.hash();
    Checkpoint checkpoint{};
    require(world.add_checkpoint(&checkpoint));
    play_busy_game(world, 105);
    const uint64_t now = world.hash();
    size_t granted = 0;
    for (;; ++granted) {
      heap.fail_at = heap.allocations + granted;
      if (const Status status = world.restore_checkpoint(checkpoint)) {
        break;
      }
      ASSERT_EQ(world.hash(), now) << granted;
    }
    EXPECT_GT(granted, 10);
    heap.fail_at = SIZE_MAX;
    EXPECT_EQ(world.hash(), then);
    require(world.add_wall([] {
      static const Vec3 centre{};
      WallDef wall;
      wall.shape = BESET_SHAPE_CIRCLE;
      wall.points = &centre;
      wall.point_count = 1;
      wall.radius = 1;
      return wall;
    }()));
    heap.fail_at = heap.allocations;
    expect_refused(world.retake_checkpoint(checkpoint), BESET_OUT_OF_MEMORY, "memory");
    require(world.restore_checkpoint(checkpoint));
    EXPECT_EQ(world.hash(), then);
  }
}

}  // namespace
}  // namespace beset::test
