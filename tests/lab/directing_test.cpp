// The lab's side of a director: what it reports, measures and warns of.
#include "core/play/explanation.h"
#include "core/warnings/warnings.h"
#include "support/support.h"

namespace beset::test {
namespace {

// It only watches, so the horde does as it would with none.
const char* const watched = R"(format = 1
director = { holds_back = false }
enemy.a = { speed = 0 }
spawn = { enemy = "a", at = [6, 0] }
target = { at = [0, 0] }
run = { seconds = 10, warm_up = 0 }
)";

lab::Play play_of(const std::vector<std::string>& changes) {
  return lab::Play(lab::read_scenario(watched, "a.toml", changes));
}

std::vector<std::string> warnings_with(const std::vector<std::string>& changes) {
  lab::Play play = play_of(changes);
  return lab::warnings_about(play);
}

DirectorReading reading_in(const lab::Play& play) {
  DirectorReading reading;
  require(play.world().get_director_reading(play.targets()[0].handle, reading));
  return reading;
}

TEST(Directing, TheDirectorIsToldOfEachShotThatHurts) {
  const std::string archer = "enemy.a.attack = { every = 1, range = 9, shot_speed = 20 }";
  lab::Play play = play_of({archer});
  const uint64_t hits = lab::measure(play).hits;
  EXPECT_GE(hits, 5);
  EXPECT_EQ(reading_in(play).hits, hits);
  for (const char* change : {"enemy.a.attack.damage = -1", "enemy.a.directed = false",
                             "director.ignores = ['attack']"}) {
    lab::Play spared = play_of({archer, change});
    lab::measure(spared);
    EXPECT_EQ(reading_in(spared).hits, 0) << change;
  }
}

TEST(Directing, HazardsAndBlastsPayOffAsManyHitsAsTheyDoDamage) {
  const std::string circle = "circle = { center = [0, 0], radius = 2 }";
  lab::Play play = play_of({fmt::format(
      "ground = [{{ {0}, hazard = true, damage = 0.2 }}, {{ {0}, lands_in = 5, damage = 3 }}]",
      circle)});
  lab::measure(play);
  // Three hits are due in 10 s.
  EXPECT_NEAR(reading_in(play).debt, 3 - (0.2 * 10 + 3), 0.02);
}

TEST(Directing, EachSpanHasTheMeanOfTheCurve) {
  lab::Play play = play_of({"director.hits_per_minute = [[0, 0], [10, 40]]"});
  lab::Meter meter(play);
  meter.play_out();
  EXPECT_NEAR(meter.spans().at({0, 5}).asked_per_minute.value_or(0), 10, 0.1);
  EXPECT_NEAR(meter.spans().at({5, 10}).asked_per_minute.value_or(0), 30, 0.1);
  EXPECT_THAT(meter.marks().phases, testing::IsEmpty());
}

TEST(Directing, PhasesAreMarkedAsLongAsTheyLast) {
  lab::Play play = play_of({"director = { phases = true, build_up = 4, peak = 2, relax = 30 }"});
  lab::Meter meter(play);
  meter.play_out();
  // Nobody is hit, so the fade is over at once.
  const auto phase = [](double from, double to, const char* name) {
    return testing::FieldsAre(testing::DoubleNear(from, 0.05), testing::DoubleNear(to, 0.05), name);
  };
  EXPECT_THAT(meter.marks().phases,
              testing::ElementsAre(phase(0, 4, "build_up"), phase(4, 6, "peak"),
                                   phase(6, 6, "fade"), phase(6, 10, "relax")));
}

TEST(Directing, OneThatAsksForNothingHoldsBackThroughoutAtItsLeastPressure) {
  const lab::Metrics metrics =
      play_text(watched, {"director = { hits_per_minute = 0, pressure = [0.25, 1] }"});
  EXPECT_EQ(std::tuple(metrics.holding_share, metrics.pressure), std::tuple(1, 0.25));
  EXPECT_EQ(play_text(watched).holding_share, 0);
}

TEST(Directing, TheWorldHasRoomForWavesThatTheDirectorEnlarges) {
  lab::Play play =
      play_of({"director.waves = 3", "wave = { enemy = 'a', count = 10, distance = [20, 30] }"});
  EXPECT_EQ(lab::measure(play).spawned, 30);
}

TEST(Directing, ADirectorThatCanDoNothingOrHasASlipGetsAWarning) {
  EXPECT_THAT(warnings_with({}), testing::ElementsAre(testing::MatchesRegex(
                                     "a.toml:2:.*director cannot change the rate of hits.*")));
  for (const char* means : {"director = {}", "director.active = false", "target = []",
                            "enemy.a.steer = ['encircle']", "wave = { enemy = 'a' }"}) {
    EXPECT_THAT(warnings_with({means}), testing::IsEmpty()) << means;
  }
  for (const auto& [change, words] : std::vector<std::pair<const char*, const char*>>{
           {"director.target = 'hero'", "no target is of the kind \"hero\""},
           {"enemy.a.directed = false", "no directed kind hunts \"player\""},
           {"director.hits_per_minute = [[0, 9], [5, 121]]", "the most is 120"},
           {"director.repeats = true", "is not a curve"},
           {"director.relax = 10", "without phases = true"},
           {"director.pressure = [0, 0.5]", "steers by encircle"},
           {"director.tokens = [1, 3]", "no state or attack takes one"},
           {"director.waves = [1, 2]", "there is no directed [[wave]]"},
           {"director.behind = 0.75", "behind does nothing"}}) {
    EXPECT_THAT(warnings_with({"director = {}", change}), testing::ElementsAre(HasSubstr(words)));
  }
}

TEST(Directing, TheWarningOfAPeakGivesTheRateThatThePeakAsksFor) {
  const std::string director =
      "director = { phases = true, build_up = 1, peak = 2, relax = 9, hits_per_minute = 30 }";
  lab::Play play = play_of({director});
  while (play.world().tick() < play.ticks_in(2)) {
    play.step();
  }
  DirectorInfo info;
  require(play.world().get_director_info(info));
  EXPECT_THAT(
      warnings_with({director}),
      testing::ElementsAre(HasSubstr(fmt::format("peak asks for {:.0f} hits", info.asked))));
  EXPECT_THAT(warnings_with({director, "director.hits_per_minute = 19"}), testing::IsEmpty());
}

TEST(Directing, AnExpectationOnItsFiguresNeedsOne) {
  for (const std::string metric : {"asked_per_minute", "pressure", "holding_share"}) {
    const std::string expect = "expect = { " + metric + ".min = 0 }";
    EXPECT_THAT(warnings_with({"director = {}", expect}), testing::IsEmpty());
    EXPECT_THAT(warnings_with({"director.active = false", expect}),
                testing::ElementsAre(HasSubstr("only an active [director]")));
  }
}

TEST(Directing, ItsRangeOfTokensIsWhatAnAttackOrAStateMustFit) {
  for (const char* taker : {"enemy.a.attack.tokens = 3", "enemy.a.state.only.tokens = 3"}) {
    EXPECT_THAT(warnings_with({taker, "target.tokens = 2", "director.tokens = [1, 3]"}),
                testing::IsEmpty());
    EXPECT_THAT(warnings_with({taker, "target.tokens = 5", "director.tokens = [1, 2]"}),
                testing::ElementsAre(HasSubstr("than any target")));
  }
}

TEST(Directing, TheExplanationOfAnEnemySaysWhenItIsHeldBack) {
  for (const bool holds_back : {false, true}) {
    lab::Play play =
        play_of({"enemy.a.speed = 3",
                 fmt::format("director = {{ hits_per_minute = 0, holds_back = {} }}", holds_back)});
    require(play.world().set_debug(true));
    while (play.world().tick() < 10) {
      play.step();
    }
    EXPECT_EQ(std::ranges::count(lab::explanation_of(play, play.scene().enemies[0]),
                                 "the director holds it back"),
              holds_back ? 1 : 0);
  }
}

}  // namespace
}  // namespace beset::test
