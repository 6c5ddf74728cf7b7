#include "common/math/trig.h"
#include "core/metrics/measures.h"
#include "core/warnings/warnings.h"
#include "support/support.h"

namespace beset::test {
namespace {

lab::Scene scene_of(const std::vector<Vec>& places) {
  lab::Scene scene;
  for (const Vec place : places) {
    scene.enemies.push_back({.position = place, .radius = 0.5F, .facing = {}});
  }
  return scene;
}

std::string refusal_of(const std::string& text, const std::vector<std::string>& changes = {}) {
  try {
    const lab::Play play(
        lab::read_scenario("format = 1\n[enemy.grunt]\n" + text, "a.toml", changes));
  } catch (const lab::BadInput& fault) {
    return fault.what();
  }
  return "accepted";
}

TEST(Measures, CoverIsAFullTurnLessTheWidestGap) {
  EXPECT_NEAR(lab::cover_degrees(scene_of({{5, 0}}), {}), 0, 1e-9);
  EXPECT_NEAR(lab::cover_degrees(scene_of({{-5, 5}, {-1, -1}}), {}), 90, 1e-9);
  EXPECT_NEAR(lab::cover_degrees(scene_of({{2, 1}, {1, 2}, {0, 1}, {1, 0}}), {1, 1}), 270, 1e-9);
}

TEST(Measures, SharesMatchBruteForce) {
  for_many_seeds(20, [](uint64_t seed) {
    internal::Random random = draws(seed);
    std::vector<Vec> places(60);
    std::ranges::generate(places, [&] { return draw_in(random, 12); });
    ptrdiff_t blast = 0;
    ptrdiff_t beam = 0;
    for (const Vec centre : places) {
      blast = std::max(blast, std::ranges::count_if(
                                  places, [&](Vec place) { return length(place - centre) <= 4; }));
    }
    for (int step = 0; step < 20000; ++step) {
      const auto [sine, cosine] = internal::sine_cosine(step / 20000.0);
      const Vec aim{static_cast<float>(cosine), static_cast<float>(sine)};
      beam = std::max(beam, std::ranges::count_if(places, [&](Vec place) {
                        return dot(place, aim) >= 0 && std::abs(cross(place, aim)) <= 1;
                      }));
    }
    EXPECT_EQ(lab::blast_share(scene_of(places), 2), static_cast<double>(blast) / 60);
    EXPECT_EQ(lab::line_share(scene_of(places), {}), static_cast<double>(beam) / 60);
  });
}

TEST(Measures, OverlapsMatchBruteForceForMixedSizes) {
  lab::Play play(lab::read_scenario(R"(format = 1
    world = { dimensions = 3, bounds = { min = [0, 0, 0], max = [9, 9, 9] } }
    enemy = { small = {}, large.radius = 2 }
    spawn = [{ enemy = "small", count = 300, scatter = 1 }, { enemy = "large", count = 4 }])",
                                    "test"));
  std::vector<float> found = lab::deepest_overlaps(play.scene(), 3);
  std::ranges::sort(found);
  Game game;
  game.world = std::move(play.world());
  EXPECT_EQ(found, game.overlaps());
  EXPECT_GT(found.back(), 0.3);
}

TEST(Metrics, ConstantContactScores120AndAFreeRunnerHasJitterOne) {
  const std::string text =
      "format = 1\nenemy.grunt = {}\nspawn = { enemy = 'grunt', at = [3, 0] }\n[[target]]";
  EXPECT_EQ(play_text(text).hits_per_minute, 120);
  const lab::Metrics running = play_text(text, {"target.at=[100, 0]", "run.seconds=5"});
  EXPECT_EQ(running.hits_per_minute, std::nullopt);
  EXPECT_NEAR(running.jitter.value_or(0), 1, 1e-3);
}

TEST(Metrics, WallDepthShowsABodyThatFitsNowhere) {
  EXPECT_NEAR(play_text(R"(format = 1
    world.bounds = { min = [-9, -1], max = [9, 1] }
    enemy.grunt.radius = 1.5
    spawn = { enemy = "grunt", at = [0, 0] })")
                  .wall_depth,
              0.5, 1e-6);
}

TEST(Trajectory, APathIsWalkedInALoopAtConstantSpeed) {
  lab::TargetSpec spec;
  spec.at = {-2, 0};
  spec.speed = 2;
  spec.path = {{0, 0}, {4, 0}, {4, 3}};
  const lab::Trajectory trajectory(spec, {});
  EXPECT_EQ(trajectory.at(0.5), (Vec{-1, 0}));
  EXPECT_EQ(trajectory.at(3.75), (Vec{4, 1.5F}));
  EXPECT_EQ(trajectory.at(1 + 6 * 10 + 0.5), (Vec{1, 0}));
}

TEST(Trigonometry, AgreesWithTheCLibrary) {
  for (int step = -500; step <= 500; ++step) {
    const double turns = step / 97.0;
    EXPECT_NEAR(internal::sine_cosine(turns).sine, std::sin(turns * 2 * std::numbers::pi), 1e-13);
    EXPECT_NEAR(internal::sine_cosine(turns).cosine, std::cos(turns * 2 * std::numbers::pi), 1e-13);
  }
}

TEST(Spawning, PlacesAreInTheAreaAndFree) {
  lab::Play play(lab::read_scenario(R"(format = 1
    wall = [{ circle = { center = [5, 5], radius = 4 } }]
    enemy.grunt = {}
    spawn = { enemy = "grunt", count = 60, area = { min = [0, 0], max = [20, 10] } })",
                                    "test"));
  Game game;
  game.world = std::move(play.world());
  EXPECT_LE(game.overlaps().back(), 0);
  for (const Vec place : game.positions()) {
    EXPECT_TRUE((Box{{}, {20, 10}}.contains(place)));
    EXPECT_GE(length(place - Vec{5, 5}), 4.5);
  }
}

TEST(Spawning, ACrowdedAreaStillLeavesThePlayerClear) {
  lab::Play play(lab::read_scenario(R"(format = 1
    enemy.grunt = { radius = 0.5 }
    spawn = { enemy = "grunt", count = 300, area = { min = [-3, -3], max = [3, 3] } }
    target = { at = [0, 0], radius = 0.5 })",
                                    "test"));
  for (const lab::Scene::Body& enemy : play.scene().enemies) {
    EXPECT_GE(length(enemy.position), 1);
  }
}

TEST(Scenario, AFaultNamesItsPlaceAndCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"[[spawn]]\nenemy = 'grnt'",
            R"(a.toml:4:9: unknown kind of enemy "grnt"; the nearest is "grunt")"},
           {"[[spawn]]\nenemy = 'grunt'", "a.toml:3:1: in a world with no bounds"},
           {"[[spawn]]\nenemy = 'grunt'\ncount = -1", "a.toml:5:9: count must be from 0"},
           {"[[spawn]]\nenemy = 'grunt'\ncount = 11\n[world]\ncapacity = 10",
            "a.toml:5:9: this makes 11 enemies, and the world's capacity is 10"},
           {"[[spawn]]\nenemy = 'grunt'\n[world]\nbounds = { min = [0, 0], max = [0.9, 9] }",
            "a.toml:3:1: this spawn's area has no place"},
           {"[[target]]\nbot = 'cirle'",
            R"(a.toml:4:7: unknown bot "cirle"; the nearest is "circle")"},
           {"[[target]]\nbot = 'circle'", "a.toml:3:1: this bot runs round"},
           {"[[target]]\nappears = 5\nvanishes = 2", "a.toml:5:12: a target must vanish after"},
           {"[run]\nsecs = 5", "a.toml:4:1: unknown key"},
       }) {
    EXPECT_THAT(refusal_of(text), testing::StartsWith(message));
  }
}

TEST(Scenario, SlipsInStatesGetAWarningAndSoundOnesNone) {
  const auto warnings = [](const std::string& there, const std::string& back) {
    lab::Play play(lab::read_scenario(
        fmt::format(
            "format = 1\n[enemy.imp.state]\na = {{ steer = 'wander', next = [{}] }}\nb.next = [{}]",
            there, back),
        "test"));
    return fmt::format("{}", fmt::join(lab::warnings_about(play), "\n"));
  };
  EXPECT_THAT(warnings("{ when = 'in_sight', to = 'b' }", "{ farther = 12, to = 'a' }"),
              HasSubstr("on every tick"));
  EXPECT_THAT(warnings("{ nearer = 9, to = 'b' }, { nearer = 3, to = 'b' }", ""),
              HasSubstr("an earlier one holds"));
  EXPECT_THAT(warnings("{ when = 'arrived', to = 'b' }", ""), HasSubstr("waits for an arrival"));
  EXPECT_THAT(warnings("{ target = 'plyer', to = 'b' }", ""), HasSubstr("does not hunt \"plyer\""));
  EXPECT_THAT(warnings("{ nearer = 0.4, to = 'b' }", ""), HasSubstr("between centres"));
  EXPECT_EQ(warnings("{ when = 'in_sight', nearer = 12, to = 'b' }", "{ farther = 12, to = 'a' }"),
            "");
  EXPECT_EQ(warnings("{ when = 'in_sight', to = 'b' }", "{ when = 'out_of_sight', to = 'a' }"), "");
  EXPECT_EQ(
      warnings("{ nearer = 3, to = 'b' }, { nearer = 9, to = 'b' }", "{ after = 1, to = 'a' }"),
      "");
}

TEST(Scenario, AChangeReachesALoneBehaviour) {
  for (const char* change : {"enemy.a.steer.ring.radius=3", "enemy.a.steer.radius=3"}) {
    for (const std::string steer : {"'ring'", "{ do = 'ring' }", "['ring']"}) {
      lab::Play play(lab::read_scenario("format = 1\nenemy.a.steer = " + steer, "test", {change}));
      float radius = 0;
      require(play.world().get_parameter(0, "ring.radius", &radius));
      EXPECT_EQ(radius, 3);
    }
  }
}

TEST(Scenario, ChangesReachAnyValue) {
  const std::string text = read_text(source_file("tests/samples/format_1.toml"));
  lab::Play play(
      lab::read_scenario(text, "a.toml",
                         {"enemy.wolf.steer.1.weight=2", "enemy.wolf.steer.seek.weight=.5",
                          "spawn.0.count=4", "enemy.\"bête\".hunts=berry", "world.seed=7"}));
  float weight = 0;
  require(play.world().get_parameter(0, "flank.weight", &weight));
  EXPECT_EQ(weight, 2);
  require(play.world().get_parameter(0, "seek.weight", &weight));
  EXPECT_EQ(weight, 0.5);
  EXPECT_EQ(play.world().enemy_count(), 6);
  EXPECT_EQ(play.settings().seed, 7);
  EXPECT_EQ(play.kinds()[0].radius, 0.4F);
  EXPECT_STREQ(play.kinds()[1].name, "bête");
}

TEST(Scenario, ABadChangeIsBlamedOnTheChangeAndABadFileOnTheFile) {
  EXPECT_THAT(refusal_of("", {"enemy.grunt.sped=1"}), HasSubstr("--set: unknown key \"sped\""));
  EXPECT_THAT(refusal_of("", {"run.seconds=-1"}), HasSubstr("--set: seconds must be"));
  EXPECT_THAT(refusal_of("", {"enemy.grnt.speed=1"}), HasSubstr("the nearest is \"grunt\""));
  EXPECT_THAT(refusal_of("", {"speed"}), HasSubstr("KEY=VALUE"));
  EXPECT_THAT(refusal_of("[[target]]", {"target.3.speed=1"}), HasSubstr("a list of 1"));
  EXPECT_THAT(refusal_of("mass = 0", {"run.seconds=1"}), testing::StartsWith("a.toml:3:8: mass"));
}

}  // namespace
}  // namespace beset::test
