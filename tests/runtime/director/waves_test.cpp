// Waves' handles, their sides by route, and what the director does with them.
#include "support/slabs.h"
#include "support/support.h"

namespace beset::test {
namespace {

using testing::Each;
using testing::SizeIs;

std::string wave_of_posts(const std::string& keys) {
  return "[enemy.post]\nspeed = 0\n[[wave]]\nenemy = 'post'\n" + keys + "\n";
}

std::vector<Wave> handles_of_waves(const World& world) {
  std::vector<Wave> waves(8);
  uint32_t count = 0;
  require(world.list_waves(waves, &count));
  waves.resize(count);
  return waves;
}

// Where they came, in that time. Each is then removed, to leave room.
std::vector<Vec> arrivals(Game& game, int ticks) {
  std::vector<Vec> places;
  game.run(ticks, [&] {
    std::ranges::copy(game.positions(), std::back_inserter(places));
    require(game.world.remove(game.enemies()));
  });
  return places;
}

TEST(WaveHandles, AddChangeSendAndRemoveOneWave) {
  Game game(wave_of_posts("start = 1000"));
  game.add_target({});
  WaveDef def;
  def.count = 2;
  def.every = 1;
  Wave wave{};
  require(game.world.add_wave(def, &wave));
  game.run(1);
  ASSERT_THAT(game.events_of(BESET_EVENT_SPAWN), SizeIs(2));
  EXPECT_EQ(game.events_of(BESET_EVENT_SPAWN)[0].wave.slot, wave.slot);
  require(game.world.remove(game.enemies()));

  def.count = 5;
  require(game.world.set_wave(wave, def));
  EXPECT_THAT(arrivals(game, second), SizeIs(5));
  require(game.world.send_wave(handles_of_waves(game.world)[0]));
  require(game.world.send_wave(wave));
  EXPECT_THAT(arrivals(game, 1), SizeIs(6));

  def.count = 0;
  expect_refused(game.world.set_wave(wave, def), BESET_INVALID_ARGUMENT, "count");
  require(game.world.get_wave(wave, def));
  EXPECT_EQ(def.count, 5);
  require(game.world.remove_wave(wave));
  EXPECT_THAT(arrivals(game, 2 * second), SizeIs(0));
  for (const Status& status : {game.world.get_wave(wave, def), game.world.set_wave(wave, def),
                               game.world.send_wave(wave), game.world.remove_wave(wave)}) {
    expect_refused(status, BESET_STALE_HANDLE, "wave");
  }
}

TEST(WaveHandles, OneThatIsAddedAfterItsOnlyTimeComesAtOnce) {
  Game game(wave_of_posts("start = 1000"));
  game.add_target({});
  WaveDef def;
  def.count = 3;
  for (const char* when : {"before the first tick", "later"}) {
    require(game.world.add_wave(def));
    EXPECT_THAT(arrivals(game, 1), SizeIs(3)) << when;
    EXPECT_THAT(arrivals(game, second), SizeIs(0)) << when;
  }
  def.end = 1;
  require(game.world.add_wave(def));
  def.end = 100;
  def.every = 10;
  require(game.world.add_wave(def));
  EXPECT_THAT(arrivals(game, second), SizeIs(0));
}

TEST(WaveHandles, OutlastReloadsAndCheckpoints) {
  Game game(wave_of_posts("start = 5") + "[[wave]]\nenemy = 'post'\nstart = 9");
  WaveDef def;
  def.count = 7;
  require(game.world.add_wave(def));
  const std::vector<Wave> waves = handles_of_waves(game.world);
  Checkpoint checkpoint{};
  require(game.world.add_checkpoint(&checkpoint));
  const auto count_of = [&](Wave wave) { return game.world.get_wave(wave, def) ? def.count : 0; };

  require(game.world.reload("format = 1\n" + wave_of_posts("start = 9\ncount = 4")));
  EXPECT_THAT((std::array{count_of(waves[0]), count_of(waves[1]), count_of(waves[2])}),
              testing::ElementsAre(0, 4, 7));
  require(game.world.set_waves({}));
  EXPECT_EQ(count_of(waves[2]), 0);
  require(game.world.restore_checkpoint(checkpoint));
  EXPECT_THAT((std::array{count_of(waves[0]), count_of(waves[1]), count_of(waves[2])}),
              testing::ElementsAre(1, 1, 7));
}

// The player faces along x, in a corridor that is open only at its east end. All that is outside it
// is therefore ahead, though much lies behind by its bearing.
constexpr const char* blind_alley = "wall.line = [[6, 3], [-22, 3], [-22, -3], [6, -3]]\n";

bool is_in_the_alley(Vec place) { return place.x > -22 && place.x < 6 && std::abs(place.y) < 3; }

TEST(WavesByRoute, ComeFromTheSideThatTheyWouldWalkUpFrom) {
  const auto places_on = [](const char* side, bool by_route) {
    Game game(blind_alley +
              wave_of_posts(fmt::format(
                  "count = 4\nevery = 0.25\ndistance = [12, 20]\nside = '{}'\nby_route = {}", side,
                  by_route)));
    game.add_target({});
    return arrivals(game, 4 * second);
  };
  EXPECT_FALSE(std::ranges::all_of(places_on("behind", false), is_in_the_alley));
  const std::vector<Vec> behind = places_on("behind", true);
  EXPECT_GT(behind.size(), 55);
  EXPECT_TRUE(std::ranges::all_of(behind, is_in_the_alley));
  const std::vector<Vec> ahead = places_on("ahead", true);
  EXPECT_GT(ahead.size(), 55);
  EXPECT_TRUE(std::ranges::none_of(ahead, is_in_the_alley));
  EXPECT_TRUE(std::ranges::any_of(ahead, [](Vec place) { return place.x < 0; }));
}

TEST(WavesByRoute, KnowThatTheFloorBelowIsReachedByTheStairs) {
  // The only stairs come up at the west end of the gallery, and the player faces east.
  for (const bool is_behind : {true, false}) {
    Game game(wave_of_posts(
        fmt::format("count = 4\nevery = 0.25\ndistance = [4, 24]\nby_route = true\nside = '{}'",
                    is_behind ? "behind" : "ahead")));
    require(game.world.add_surface(hall_with_gallery(false).def()));
    game.add_target({1, 4, 3});
    const std::vector<Vec> places = arrivals(game, 3 * second);
    EXPECT_GT(places.size(), 30);
    const auto is_on_the_east_of_the_gallery = [](Vec place) {
      return place.z > 2.9 && place.x > 1;
    };
    EXPECT_EQ(std::ranges::count_if(places, is_on_the_east_of_the_gallery),
              is_behind ? 0 : std::ssize(places));
    EXPECT_EQ(std::ranges::any_of(places, [](Vec place) { return place.z < 1 && place.x > 1; }),
              is_behind);
  }
}

TEST(Waves, ComeForAPlayerBehindAFenceButNotForOneWhoIsShutIn) {
  const std::string pen = "[[wall]]\nline = [[-4, -4], [4, -4], [4, 4], [-4, 4], [-4, -4]]\n";
  // They would come in this yard too, if any place would do.
  const std::string yard =
      "[[wall]]\nline = [[10, -40], [40, -40], [40, 40], [10, 40], [10, -40]]\n";
  for (const char* side : {"", "by_route = true\nside = 'behind'"}) {
    const std::string wave = wave_of_posts(fmt::format("count = 40\n{}", side));
    Game fenced(fmt::format("{}{}see_through = true\n{}", yard, pen, wave));
    fenced.add_target({});
    const std::vector<Vec> places = arrivals(fenced, second);
    EXPECT_THAT(places, SizeIs(40));
    EXPECT_TRUE(std::ranges::all_of(places, [](Vec place) { return place.x < 10; }));
    Game shut_in(fmt::format("{}{}{}", yard, pen, wave));
    shut_in.add_target({});
    EXPECT_THAT(arrivals(shut_in, second), testing::IsEmpty());
  }
}

TEST(Waves, NeverComeBeyondTheFencesOfALaneThatHasRoomForThem) {
  Game game(
      wave_of_posts("every = 0.02") +
      "[[wall]]\nline = [[-60, -6], [60, 6], [60, 8], [-60, -4], [-60, -6]]\nsee_through = true");
  game.add_target({0, 1});
  const std::vector<Vec> places = arrivals(game, 2 * second);
  EXPECT_GT(places.size(), 20);
  for (const Vec place : places) {
    EXPECT_NEAR(place.y, place.x / 10 + 1, 1);
  }
}

TEST(Waves, ComeForAPlayerOnACrate) {
  Game game(wave_of_posts("count = 20"));
  Slabs yard;
  yard.add({-30, -30, 0}, {30, 30, 0}).add({-1, -1, 2}, {1, 1, 2}).add({2, -1, 2}, {4, 1, 2});
  require(game.world.add_surface(yard.def()));
  game.add_target({0, 0, 2});
  EXPECT_THAT(arrivals(game, second), SizeIs(20));
}

TEST(DirectedWaves, ComeFromBehindAsOftenAsIsAskedOrElseFromAnywhere) {
  const std::string wave = wave_of_posts("every = 0.05\ndistance = [12, 20]");
  Game game(blind_alley + wave + "[director]\nwaves = 1\nbehind = 0.75\nahead = 0.25");
  const Target player = game.add_target({});
  const std::vector<Vec> places = arrivals(game, 10 * second);
  EXPECT_NEAR(static_cast<double>(places.size()), 200, 1);
  // Within three standard deviations.
  EXPECT_NEAR(static_cast<double>(std::ranges::count_if(places, is_in_the_alley)), 150, 19);
  require(game.world.teleport_target(player, {-21, 0, 0}));
  EXPECT_GT(arrivals(game, second).size(), 14);
}

TEST(DirectedWaves, AreScaledWithinTheBounds) {
  const auto count_in = [](float stress, const char* keys) {
    Game game(wave_of_posts(fmt::format("start = 0.05\nevery = 0.1\n{}", keys)) +
              "[director]\nwaves = [0.25, 2]");
    const Target player = game.add_target({});
    require(game.world.report_target_stress(player, stress));
    return arrivals(game, 4 * second).size();
  };
  EXPECT_EQ(count_in(100, ""), 10);
  EXPECT_EQ(count_in(-100, ""), 80);
  EXPECT_EQ(count_in(100, "directed = false"), 40);
}

TEST(DirectedWaves, PassOverAPlayerWhoIsSpared) {
  Game game(wave_of_posts("count = 8") + "[director]\nwaves = 1");
  require(game.world.report_target_stress(game.add_target({200, 0}), 9));
  game.add_target({});
  EXPECT_THAT(arrivals(game, 1),
              testing::AllOf(SizeIs(8), Each(testing::Field(&Vec::x, testing::Lt(50)))));
}

}  // namespace
}  // namespace beset::test
