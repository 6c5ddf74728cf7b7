// Snapshots and surface files that a release saved must open whole in every later one.
// make_samples.cpp wrote them.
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

void expect_all_of(const std::string& name, const std::vector<std::string>& lines, int least) {
  const std::set<std::string> now(lines.begin(), lines.end());
  std::istringstream listing(stored(name + ".txt"));
  int count = 0;
  for (std::string line; std::getline(listing, line); ++count) {
    const std::string subject = line.substr(0, line.find(':') + 1);
    const auto other = now.lower_bound(subject);
    ASSERT_TRUE(now.contains(line)) << line << "\nis now\n" << (other != now.end() ? *other : "");
  }
  EXPECT_GT(count, least);
}

class StoredSnapshot : public testing::TestWithParam<std::string> {};

TEST_P(StoredSnapshot, ReadsBackAllThatItsReleaseDid) {
  expect_all_of(GetParam(), list_world(restored(GetParam()).world), 50);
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

TEST(StoredSnapshots, AnApeThatWasHalfWayUpALadderGetsOffAtTheTop) {
  Game game = restored("snapshots_2/ladder");
  while (game.events_of(BESET_EVENT_LINK_END).empty()) {
    ASSERT_LT(game.world.tick(), 900);
    game.run(1);
  }
  std::array<Vec3, 4> positions{};
  require(game.world.read_positions(positions));
  EXPECT_EQ(game.events_of(BESET_EVENT_LINK_END)[0].enemy.slot, 0);
  EXPECT_NEAR(positions[0].y, 6, 1e-3);
}

TEST(StoredSurface, ReadsBackAllThatItsReleaseDid) {
  World world;
  require(world.load("format = 1\nworld.plane = 'xz'"));
  require(world.load_surface(stored("surfaces_1/keep.surface")));
  expect_all_of("surfaces_1/keep", list_surfaces(std::move(world)), 10);
}

// Both over its own past and into a new world, through a door, a reload, a shift, and a part that
// comes and goes.
TEST(StoredSurface, AGameOnItTakesLinksAndIsNotChangedByRestoring) {
  const std::string surface = stored("surfaces_1/keep.surface");
  World plain = start_keep_game(surface);
  World other = start_keep_game(surface);
  std::string bytes;
  int links_taken = 0;
  for (uint64_t tick = 1; tick <= 480; ++tick) {
    meddle(plain);
    meddle(other);
    if (tick % 30 == 1) {
      require(other.save(bytes));
      require(other.step());
      if (tick % 60 == 1) {
        other = make_empty_world();
      }
      require(other.restore(bytes));
    }
    require(plain.step());
    require(other.step());
    ASSERT_EQ(other.hash(), plain.hash()) << tick;
    for (const Event& event : plain.events()) {
      links_taken += event.type == BESET_EVENT_LINK_START ? 1 : 0;
    }
  }
  EXPECT_GT(links_taken, 0);
}

}  // namespace
}  // namespace beset::test
