#include <cstring>

#include "replay/busy_game.h"
#include "replay/thread_pool.h"
#include "support/support.h"

namespace beset::test {
namespace {

std::string saved(const World& world) {
  std::string bytes;
  require(world.save(bytes));
  return bytes;
}

TEST(Snapshots, SavedAt100AndRestoredAt108RunToTheSameHash) {
  for (const uint32_t dimensions : {2U, 3U}) {
    World world = start_busy_game(dimensions);
    play_busy_game(world, 100);
    const uint64_t at_100 = world.hash();
    const std::string bytes = saved(world);
    play_busy_game(world, 108);
    const uint64_t at_108 = world.hash();
    EXPECT_NE(at_108, at_100);
    require(world.restore(bytes));
    EXPECT_EQ(world.hash(), at_100);
    play_busy_game(world, 108);
    EXPECT_EQ(world.hash(), at_108);
  }
}

// Both before and after the game's calls, and both over its own past and into a new world.
TEST(Snapshots, RestoringOnEveryTickChangesNothing) {
  for (const uint32_t dimensions : {2U, 3U}) {
    World plain = start_busy_game(dimensions);
    World restored = start_busy_game(dimensions);
    for (int tick = 0; tick < 1100; ++tick) {
      meddle(plain);
      meddle(restored);
      const auto swap_out = [&] {
        const std::string bytes = saved(restored);
        if (tick % 3 == 0) {
          restored = make_empty_world();
        }
        require(restored.restore(bytes));
      };
      tick % 4 < 3 ? swap_out() : void();
      ASSERT_EQ(restored.hash(), plain.hash()) << tick;
      require(plain.advance(1.0 / 60));
      require(restored.advance(1.0 / 60));
      ASSERT_EQ(restored.events().size(), plain.events().size()) << tick;
      tick % 4 == 3 ? swap_out() : void();
      ASSERT_EQ(restored.hash(), plain.hash()) << tick;
    }
    EXPECT_TRUE(saved(restored) == saved(plain));
  }
}

TEST(Snapshots, ThreadsReadersAndDebuggingDoNotShowInTheHash) {
  for (const uint32_t dimensions : {2U, 3U}) {
    World plain = start_busy_game(dimensions);
    World other = start_busy_game(dimensions);
    ThreadPool pool(7);
    for (uint64_t tick = 1; tick <= 400; ++tick) {
      play_busy_game(plain, tick);
      WorldDef def;
      require(other.get(def));
      def.threads = tick % 4 == 0 ? beset_threads{} : pool.lend();
      require(other.set(def));
      require(other.set_debug(tick % 16 == 0));
      meddle(other);
      float distance = 0;
      require(other.wall_distances(std::array{Vec3{}}, 1, &distance));
      require(other.step());
      ASSERT_EQ(other.hash(), plain.hash()) << tick;
    }
    EXPECT_GT(pool.runs, 1000);
  }
}

TEST(Snapshots, ADamagedOneIsRefusedAndTheWorldIsKept) {
  World world = start_busy_game(2);
  play_busy_game(world, 30);
  const std::string bytes = saved(world);
  play_busy_game(world, 40);
  const uint64_t before = world.hash();
  for (size_t at = 0; at < bytes.size(); at += 1 + at / 16) {
    std::string flipped = bytes;
    flipped[at] = static_cast<char>(flipped[at] ^ 1 << at % 8);
    EXPECT_EQ(world.restore(flipped).code(), BESET_BAD_SNAPSHOT) << at;
    EXPECT_EQ(world.restore(bytes.substr(0, at)).code(), BESET_BAD_SNAPSHOT) << at;
  }
  std::string later = bytes;
  later[8] = 3;
  expect_refused(world.restore(later), BESET_BAD_SNAPSHOT, "not format 3");
  EXPECT_EQ(world.hash(), before);
  size_t size = 0;
  std::string small(100, ' ');
  expect_refused(Status::of(beset_world_save, world.handle(), small.data(), small.size(), &size),
                 BESET_BUFFER_TOO_SMALL, "100 bytes");
  EXPECT_EQ(size, saved(world).size());
}

TEST(Snapshots, WrongIndicesAndSizesAreCaughtEvenUnderAGoodChecksum) {
  World world = start_busy_game(3);
  play_busy_game(world, 30);
  const std::string bytes = saved(world);
  int refused = 0;
  for (size_t at = 20; at + 12 < bytes.size(); at += 4 * (1 + at / 400)) {
    std::string forged = bytes;
    // A vast index or size, but a sane float.
    const uint32_t word = 0x40000001;
    std::memcpy(&forged[at], &word, sizeof word);
    forged = with_checksum(forged);
    World other = make_empty_world();
    const uint64_t empty = other.hash();
    if (!other.restore(forged)) {
      ++refused;
      EXPECT_EQ(other.hash(), empty);
    }
    require(other.step());
  }
  EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace beset::test
