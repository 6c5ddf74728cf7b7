// Snapshots that a release saved must open whole in every later one. make_samples.cpp wrote them.
#include <map>
#include <set>

#include "../replay/busy_game.h"
#include "../support/support.h"
#include "listing.h"

namespace beset::test {
namespace {

std::string stored(const std::string& file) {
  return read_text(source_file("tests/samples") / file);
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
  if (GetParam().find("/busy") != std::string::npos ||
      GetParam().find("/early") != std::string::npos) {
    play_busy_game(game.world, game.world.tick() + 120);
  } else {
    game.run(120);
  }
  EXPECT_NE(game.positions(), before);
  EXPECT_LT(game.farthest_from({}), 150);
}

std::vector<std::string> sample_names() {
  std::set<std::string> names;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(source_file("tests/samples"))) {
    if (file.path().extension() == ".bin") {
      names.insert((file.path().parent_path().filename() / file.path().stem()).string());
    }
  }
  return {names.begin(), names.end()};
}

INSTANTIATE_TEST_SUITE_P(EachFormat, StoredSnapshot, testing::ValuesIn(sample_names()),
                         [](const auto& sample) {
                           std::string name = sample.param;
                           std::ranges::replace(name, '/', '_');
                           return name;
                         });

// No read shows these. It was saved on tick 30, at 60 ticks a second.
TEST(StoredSnapshots, SignalsOrdersTimersStunsAndWavesThatWerePendingComeOnTime) {
  for (const char* name : {"snapshots_1/pending", "snapshots_2/pending"}) {
    Game game = restored(name);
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
}

}  // namespace
}  // namespace beset::test
