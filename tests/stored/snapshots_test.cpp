// Snapshots and surface files that a release saved must open whole in every later one.
// make_samples.cpp wrote them.
#include <map>
#include <set>

#include "../replay/fight_game.h"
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

TEST(StoredSnapshots, TheWindUpsAndTheBlastOfAFightComeToTheirEnds) {
  Game game = restored("snapshots_2/fight");
  const std::vector<Enemy> enemies = game.enemies();
  const std::vector<beset_flags> flags = game.flags();
  std::set<uint32_t> winding_up;
  for (size_t index = 0; index < enemies.size(); ++index) {
    if ((flags[index] & BESET_FLAG_WINDING_UP) != 0) {
      winding_up.insert(enemies[index].slot);
    }
  }
  ASSERT_FALSE(winding_up.empty());
  size_t blasts = 0;
  game.run(90, [&] {
    blasts += game.events_of(BESET_EVENT_BLAST).size();
    for (const Event& event : game.world.events()) {
      if (event.type == BESET_EVENT_WIND_UP) {
        EXPECT_FALSE(winding_up.contains(event.enemy.slot));
      } else if (event.type >= BESET_EVENT_STRIKE && event.type <= BESET_EVENT_INTERRUPT) {
        winding_up.erase(event.enemy.slot);
      }
    }
  });
  EXPECT_THAT(winding_up, testing::IsEmpty());
  EXPECT_EQ(blasts, 1);
}

TEST(StoredSurface, ReadsBackAllThatItsReleaseDid) {
  World world;
  require(world.load("format = 1\nworld.plane = 'xz'"));
  require(world.load_surface(stored("surfaces_1/keep.surface")));
  expect_all_of("surfaces_1/keep", list_surfaces(std::move(world)), 10);
}

// Plays two worlds alike, but restores one again and again, both over its own past and into a new
// world. Gives how many events of each type there were.
std::map<beset_event_type, int> play_with_restores(World plain, World other, void (*play)(World&)) {
  std::string bytes;
  std::map<beset_event_type, int> counts;
  for (uint64_t tick = 1; tick <= 480; ++tick) {
    play(plain);
    play(other);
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
    if (other.hash() != plain.hash()) {
      ADD_FAILURE() << "they part on tick " << tick;
      break;
    }
    for (const Event& event : plain.events()) {
      ++counts[event.type];
    }
  }
  return counts;
}

// Through a door, a reload, a shift, and a part that comes and goes.
TEST(StoredSurface, AGameOnItTakesLinksAndIsNotChangedByRestoring) {
  const std::string surface = stored("surfaces_1/keep.surface");
  auto counts = play_with_restores(start_keep_game(surface), start_keep_game(surface), meddle);
  EXPECT_GT(counts[BESET_EVENT_LINK_START], 0);
}

TEST(StoredSurface, AFightOnItOrOnTheFlatIsNotChangedByRestoring) {
  const std::string text = read_text(source_file("tests/bindings/same_hash_fight.toml"));
  for (const std::string& surface : {stored("surfaces_1/keep.surface"), std::string()}) {
    auto counts = play_with_restores(start_fight_game(text, surface),
                                     start_fight_game(text, surface), stir_fight);
    for (const beset_event_type type : {BESET_EVENT_WIND_UP, BESET_EVENT_STRIKE, BESET_EVENT_NOTICE,
                                        BESET_EVENT_FORGET, BESET_EVENT_BLAST}) {
      EXPECT_GT(counts[type], 0) << type;
    }
  }
}

}  // namespace
}  // namespace beset::test
