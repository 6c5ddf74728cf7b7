// Snapshots that a release saved must open whole in every later one. make_samples.cpp wrote them.
#include <map>
#include <set>

#include "../replay/busy_game.h"
#include "../support.h"
#include "listing.h"

namespace beset::test {
namespace {

std::string stored(const std::string& file) {
  return read_text(source_file("tests/samples/snapshots_1") / file);
}

Game restored(const std::string& name) {
  Game game;
  game.world = make_empty_world();
  require(game.world.restore(stored(name + ".bin")));
  return game;
}

class StoredSnapshot : public testing::TestWithParam<std::string> {};

TEST_P(StoredSnapshot, ReadsBackAllThatItsReleaseDid) {
  const std::vector<std::string> lines = list_world(restored(GetParam()).world);
  const std::set<std::string> now(lines.begin(), lines.end());
  std::istringstream listing(stored(GetParam() + ".txt"));
  int count = 0;
  for (std::string line; std::getline(listing, line); ++count) {
    const std::string subject = line.substr(0, line.find(':') + 1);
    const auto other = now.lower_bound(subject);
    ASSERT_TRUE(now.contains(line)) << line << "\nis now\n" << (other != now.end() ? *other : "");
  }
  EXPECT_GT(count, 50);
}

TEST_P(StoredSnapshot, PlaysOn) {
  Game game = restored(GetParam());
  const std::vector<Vec> before = game.positions();
  if (GetParam().starts_with("busy") || GetParam().starts_with("early")) {
    play_busy_game(game.world, game.world.tick() + 120);
  } else {
    game.run(120);
  }
  EXPECT_NE(game.positions(), before);
  EXPECT_LT(game.farthest_from({}), 150);
}

INSTANTIATE_TEST_SUITE_P(Format1, StoredSnapshot,
                         testing::Values("early_2d", "early_3d", "busy_2d", "busy_3d", "orders_2d",
                                         "orders_3d", "pending"),
                         [](const auto& sample) { return sample.param; });

// No read shows these. It was saved on tick 30, at 60 ticks a second.
TEST(StoredSnapshots, SignalsOrdersTimersStunsAndWavesThatWerePendingComeOnTime) {
  Game game = restored("pending");
  std::map<uint32_t, std::pair<uint64_t, State>> entries;
  game.run(200, [&] {
    for (const Event& event : game.events_of(BESET_EVENT_STATE)) {
      entries[event.enemy.slot] = {event.tick, event.state};
    }
  });
  using testing::Pair;
  EXPECT_THAT(entries, testing::ElementsAre(Pair(0, Pair(31, 1)), Pair(1, Pair(61, 2)),
                                            Pair(2, Pair(120, 3)), Pair(3, Pair(31, 3)),
                                            Pair(4, Pair(181, 3))));
  EXPECT_EQ(game.world.enemy_count(), 5 + 300);
}

}  // namespace
}  // namespace beset::test
