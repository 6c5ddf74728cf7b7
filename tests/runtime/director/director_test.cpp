// What the director measures, and how it steers.
#include "core/play/hit_counter.h"
#include "support/fight_support.h"

namespace beset::test {
namespace {

using testing::ElementsAre;

DirectorReading reading_of(const World& world, Target player) {
  DirectorReading reading;
  require(world.get_director_reading(player, reading));
  return reading;
}

DirectorInfo info_of(const World& world) {
  DirectorInfo info;
  require(world.get_director_info(info));
  return info;
}

// Thirty enemies, who soon reach a player that stands at the origin.
struct Besieged : Game {
  explicit Besieged(const std::string& text) : Game(text), player(add_target({})) {
    spawn(block({3, 3}, 6, 30));
  }
  [[nodiscard]] DirectorReading reading() const { return reading_of(world, player); }
  uint32_t hits_in(int ticks) {
    const uint32_t before = reading().hits;
    run(ticks);
    return reading().hits - before;
  }

  Target player;
};

std::string directed(const std::string& director, const std::string& grunt = "") {
  return fmt::format("[director]\n{}\n[enemy.grunt]\n{}\n", director, grunt);
}

TEST(Director, HoldsPlayersOfAnySkillWithinAQuarterOfTheRate) {
  const std::string text = read_text(source_file("scenarios/director.toml"));
  for (const char* bot : {"still", "circle", "edge", "kite", "gap"}) {
    const lab::Metrics metrics = play_text(text, {fmt::format("target.bot=\"{}\"", bot)});
    EXPECT_NEAR(metrics.hits_per_minute.value_or(0), 18, 4.5) << bot;
  }
}

TEST(Director, CountsTheHitsThatTheLabDoes) {
  for (const char* grunt : {"", "reach = 2", "reach = 1\nattack = { every = 3, wind_up = 0.3 }"}) {
    for (const int rate : {25, 60}) {
      Fight fight(fmt::format("format = 1\nworld.tick_rate = {}\n{}", rate,
                              directed("hits_per_minute = 50", grunt)) +
                  "[[spawn]]\nenemy = 'grunt'\ncount = 6\narea = { min = [2, 2], max = [8, 8] }\n"
                  "[[target]]\nat = [3, 0]\nspeed = 2\nbot = 'circle'\n");
      lab::HitCounter counter(fight.play.settings());
      uint32_t hits = 0;
      fight.run(30, [&] { hits += counter.observe(fight.scene()); });
      EXPECT_GT(hits, 10) << grunt;
      EXPECT_EQ(reading_of(fight.play.world(), {0, 1}).hits, hits) << grunt << rate;
    }
  }
}

TEST(Director, LeavesOutTheCausesAndKindsThatItIsTold) {
  EXPECT_EQ(Besieged(directed("ignores = 'touch'")).hits_in(5 * second), 0);
  EXPECT_EQ(Besieged(directed("ignores = ['touch', 'reach']", "reach = 2")).hits_in(5 * second), 0);
  EXPECT_GT(Besieged(directed("ignores = 'touch'", "attack = {}")).hits_in(5 * second), 0);
  EXPECT_EQ(Besieged(directed("ignores = ['touch', 'attack']", "attack = {}")).hits_in(5 * second),
            0);
  Besieged pets(directed("hits_per_minute = 0", "directed = false"));
  EXPECT_EQ(pets.hits_in(5 * second), 0);
  EXPECT_LT(pets.nearest_to({}), 1.1);
}

TEST(Director, FollowsACurve) {
  Besieged game(
      directed("hits_per_minute = [[0, 0], [30, 60], [50, 60], [50, 0], [60, 0]]\nrepeats = true"));
  for (int round = 0; round < 2; ++round) {
    // The areas under it.
    EXPECT_NEAR(game.hits_in(15 * second), 3.75, 3);
    EXPECT_NEAR(info_of(game.world).asked, 30, 0.01);
    EXPECT_NEAR(game.hits_in(35 * second), 11.25 + 20, 7);
    EXPECT_LE(game.hits_in(10 * second), 2);
  }
}

TEST(Director, TakesReportsOfHitsAndStress) {
  Game game(directed("hits_per_minute = 60"));
  const Target player = game.add_target({});
  const Target base = game.add_target({9, 0}, "base");
  // The second and the third come within the immunity.
  for (const int wait : {0, 29, 1, 0}) {
    require(game.world.report_target_hit(player));
    game.run(wait);
  }
  EXPECT_EQ(reading_of(game.world, player).hits, 2);
  require(game.world.report_target_stress(player, 5));
  EXPECT_NEAR(reading_of(game.world, player).debt, 0.5 - 7, 1e-3);
  game.run(1);
  EXPECT_EQ(reading_of(game.world, player).holding_back, 1);
  const float rate = reading_of(game.world, player).hits_per_minute;
  EXPECT_NEAR(rate, 7 * 6, 0.5);
  game.run(10 * second);
  EXPECT_NEAR(reading_of(game.world, player).hits_per_minute, rate / std::numbers::e, 0.1);
  EXPECT_EQ(reading_of(game.world, player).holding_back, 0);

  const uint64_t hash = game.world.hash();
  require(game.world.report_target_hit(base));
  expect_refused(game.world.report_target_stress(player, NAN), BESET_INVALID_ARGUMENT, "stress");
  expect_refused(game.world.report_target_hit({7, 1}), BESET_STALE_HANDLE, "target");
  EXPECT_EQ(game.world.hash(), hash);
}

TEST(Director, PressesEachPlayerByItselfWithinItsBounds) {
  Game game(directed("pressure = [0.25, 0.75]\ntokens = [2, 5]\nholds_back = false",
                     "speed = 0\nattack = { range = 9, wind_up = 1, every = 1, shot_speed = 5 }"));
  const Target fresh = game.add_target({});
  const Target battered = game.add_target({100, 0});
  game.spawn(block({3, 0}, 3, 9));
  game.spawn(block({103, 0}, 3, 9));
  std::array<uint32_t, 2> most_held{};
  game.run(12 * second, [&] {
    require(game.world.report_target_hit(battered));
    for (const Target player : {fresh, battered}) {
      uint32_t held = 0;
      require(game.world.get_tokens_held(player, &held));
      most_held[player.slot] = game.world.tick() > 240 ? std::max(most_held[player.slot], held) : 0;
    }
  });
  EXPECT_THAT(most_held, ElementsAre(5, 2));
  EXPECT_EQ(reading_of(game.world, fresh).pressure, 0.75);
  EXPECT_EQ(reading_of(game.world, battered).pressure, 0.25);
  EXPECT_EQ(reading_of(game.world, battered).holding_back, 0);
}

TEST(Director, MakesAttacksAndChargesWait) {
  for (const char* grunt :
       {"attack = { range = 9, shot_speed = 5 }", "steer = ['charge']\nattack = {}",
        "[enemy.grunt.state.wait]\nsteer = ['stand_off']\nnext = [{ to = 'lunge' }]\n"
        "[enemy.grunt.state.lunge]\ntokens = 1\nattack = {}"}) {
    Besieged game(directed("hits_per_minute = [[8, 0], [8, 120]]", grunt));
    const auto attacks = [&] { return !game.events_of(BESET_EVENT_WIND_UP).empty(); };
    EXPECT_EQ(game.run_until(8 * second - 1, attacks), 8 * second - 1) << grunt;
    EXPECT_EQ(game.reading().hits, 0) << grunt;
    EXPECT_GT(game.count_with(BESET_FLAG_HOLDING_BACK), 25) << grunt;
    EXPECT_LT(game.run_until(8 * second, attacks), 8 * second) << grunt;
  }
}

TEST(Director, GoesRoundItsPhasesAndAsksForTheRateOnAverage) {
  Besieged game(directed("phases = true\nbuild_up = 20\npeak = [3, 5]\nrelax = 15"));
  std::vector<beset_phase> phases;
  std::vector<uint64_t> ticks;
  std::vector<uint32_t> hits;
  game.run_until(120 * second, [&] {
    for (const Event& event : game.events_of(BESET_EVENT_PHASE)) {
      EXPECT_EQ(info_of(game.world).phase, event.phase);
      phases.push_back(event.phase);
      ticks.push_back(event.tick);
      hits.push_back(game.reading().hits);
    }
    return phases.size() == 5;
  });
  ASSERT_THAT(phases, ElementsAre(BESET_PHASE_BUILD_UP, BESET_PHASE_PEAK, BESET_PHASE_FADE,
                                  BESET_PHASE_RELAX, BESET_PHASE_BUILD_UP));
  EXPECT_EQ(ticks[1] - ticks[0], 20 * second);
  EXPECT_NEAR(static_cast<double>(ticks[2] - ticks[1]), 4 * second, second);
  EXPECT_EQ(ticks[4] - ticks[3], 15 * second);
  EXPECT_EQ(hits[4], hits[3]);
  EXPECT_NEAR(60.0 * second * hits[4] / static_cast<double>(ticks[4]), 18, 4.5);

  game.run(second);
  require(game.world.report_target_stress(game.player, 20));
  game.run(1);
  EXPECT_EQ(info_of(game.world).phase, BESET_PHASE_PEAK);
}

TEST(Director, KeepsTimeThroughAChangeOfTickRateAndAShift) {
  Besieged game(directed("hits_per_minute = [[0, 30], [100, 130]]"));
  game.run(10 * second);
  WorldDef settings;
  require(game.world.get(settings));
  settings.tick_rate = 20;
  require(game.world.set(settings));
  require(game.world.shift({500, -300, 0}));
  game.run(20 * 20);
  EXPECT_NEAR(info_of(game.world).seconds, 30, 1e-3);
  EXPECT_NEAR(info_of(game.world).asked, 60, 1e-3);
  EXPECT_NEAR(game.reading().hits, 22.5, 6);
}

TEST(Director, GoesOnFromASnapshotOrACheckpointBitForBit) {
  const std::string text =
      room(20) + "wall.box = { min = [-6, -3], max = [-3, 9] }\n" +
      directed(
          "hits_per_minute = [[0, 9], [9, 40]]\nphases = true\nbuild_up = [3, 5]\nrelax = 1\n"
          "behind = 0.7",
          "steer = ['encircle']\nattack = {}") +
      "[[wave]]\nenemy = 'grunt'\ncount = 3\nevery = 1.5";
  Besieged game(text);
  int held = 0;
  for (int round = 0; round < 8; ++round) {
    game.run(37);
    held += game.count_with(BESET_FLAG_HOLDING_BACK);
    WorldDef scalar;
    scalar.simd = BESET_SIMD_SCALAR;
    Game copy("", scalar);
    std::string bytes;
    require(game.world.save(bytes));
    require(copy.world.restore(bytes));
    EXPECT_EQ(copy.flags(), game.flags());
    Checkpoint checkpoint{};
    require(game.world.add_checkpoint(&checkpoint));
    game.run(80);
    copy.run(80);
    EXPECT_EQ(copy.world.hash(), game.world.hash());
    require(game.world.restore_checkpoint(checkpoint));
    game.run(80);
    EXPECT_EQ(copy.world.hash(), game.world.hash());
  }
  EXPECT_GT(held, 0);
}

TEST(Director, IsReplacedByAReloadUnlessItIsTheGames) {
  Besieged game(directed("hits_per_minute = 0"));
  const auto reload = [&](const std::string& text) {
    require(game.world.reload("format = 1\n" + text));
    game.run(second);
  };
  game.run(second);
  reload(directed("hits_per_minute = [[0, 0], [4, 8]]"));
  EXPECT_NEAR(info_of(game.world).asked, 4, 1e-3);
  EXPECT_EQ(game.reading().holding_back, 1);
  reload("[enemy.grunt]");
  EXPECT_EQ(info_of(game.world).seconds, 0);
  EXPECT_EQ(game.reading().pressure, 1);
  EXPECT_EQ(game.count_with(BESET_FLAG_HOLDING_BACK), 0);
  require(game.world.set_director(DirectorDef()));
  reload("[enemy.grunt]");
  EXPECT_EQ(info_of(game.world).asked, 18);
}

TEST(Director, RefusesBadTextAtItsPlace) {
  for (const auto& [line, words] : std::vector<std::pair<const char*, const char*>>{
           {"hits_per_minute = -1", ":3:19: hits_per_minute"},
           {"hits_per_minute = []", ":3:19: a curve needs at least one point"},
           {"hits_per_minute = [10, 20]",
            ":3:20: each point of a curve is [seconds, hits a minute]"},
           {"hits_per_minute = [[9, 1], [4, 1]]", ":3:19: a curve's times must be in order"},
           {"pressure = [0.5, 2]", "pressure"},
           {"tokens = [0, 3]", "fewest tokens must be at least 1"},
           {"behind = 0.8\nahead = 0.3", "too many together"},
           {"hits_per_min = 3", "hits_per_minute"}}) {
    Game game;
    const uint64_t hash = game.world.hash();
    const Status status = game.world.reload("format = 1\n" + directed(line));
    EXPECT_THAT(status.message(), HasSubstr(words));
    EXPECT_EQ(game.world.hash(), hash);
  }
}

}  // namespace
}  // namespace beset::test
