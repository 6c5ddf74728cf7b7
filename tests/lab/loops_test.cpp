// The map that bots walk, its loops, and the bots that run them.
#include "core/bots/loops.h"

#include "core/exploit/lap_shapes.h"
#include "core/exploit/trial.h"
#include "core/exploit/trick.h"
#include "support/level_support.h"

namespace beset::test {
namespace {

const char* const loop_block = "wall.box = { min = [-8, -8], max = [8, 8] }\n";
const char* const loop_chasers =
    "enemy.a = { speed = 3.5, steer = ['seek'] }\n"
    "spawn = { enemy = 'a', count = 6, area = { min = [-19, -3], max = [-14, 3] } }\n";

lab::Play arena_play(const std::string& text, const std::string& target, int seconds = 0) {
  return lab::Play(lab::read_scenario(
      fmt::format("format = 1\nworld.bounds = {{ min = [-20, -20], max = [20, 20] }}\n"
                  "run = {{ seconds = {}, warm_up = 3 }}\ntarget = {{ at = [15, 0], {} }}\n{}",
                  seconds, target, text),
      "a.toml"));
}

lab::WalkMap map_of(const lab::Play& play) {
  const lab::TargetSpec& player = play.scenario().targets[0];
  return {play.world(), player, player.at};
}

// By counting crossings of a ray.
bool lap_encloses(const std::vector<Vec>& lap, Vec point) {
  bool inside = false;
  for (size_t index = 0; index < lap.size(); ++index) {
    const Vec from = lap[index] - point;
    const Vec to = lap[(index + 1) % lap.size()] - point;
    inside ^= (from.y > 0) != (to.y > 0) && (cross(from, to) > 0) == (to.y > from.y);
  }
  return inside;
}

std::string trick_in(lab::Play play) {
  lab::TrickMeter meter(play);
  while (!play.finished()) {
    play.step();
    meter.observe();
  }
  return meter.sentence();
}

TEST(WalkMap, PassesADoorAnywhereOnItsGridButNoWallWithoutOne) {
  for (const float door : {0.0F, 0.25F, 0.5F, 0.8F}) {
    for (const float width : {0.8F, 1.3F}) {
      const lab::Play play = arena_play(fmt::format("wall = [{{ line = [[{0}, -20], [{0}, {0}]] "
                                                    "}}, {{ line = [[{0}, {1}], [{0}, 20]] }}]",
                                                    door, door + width),
                                        "radius = 0.5");
      const lab::WalkMap map = map_of(play);
      EXPECT_EQ(map.extent().low.x < -19, width > 1) << door << ' ' << width;
      for (lab::WalkMap::Node node = 0; node < map.size(); ++node) {
        ASSERT_GT(wall_distance_oracle(play.world(), map.place(node)), 0.49);
      }
    }
  }
}

TEST(Loops, ThreePillarsGiveALoopRoundEachAndRoundAllAndNoTwoAlike) {
  const std::array<Vec, 3> pillars{{{-9, -7.2F}, {8, -6.1F}, {0.3F, 9.1F}}};
  const lab::Play play = arena_play(R"(wall = [{ circle = { center = [-9, -7.2], radius = 3 } },
    { box = { min = [5, -9], max = [11, -3] } }, { line = [[-3.7, 9.1], [4.3, 9.1]] },
    { box = { min = [-20, 15], max = [-12, 20] } }])",
                                    "radius = 0.5");
  const lab::WalkMap map = map_of(play);
  std::vector<uint32_t> sets;
  for (const lab::Loop& loop : lab::loops_of(map, 1.5F, 225)) {
    uint32_t& set = sets.emplace_back();
    for (const Vec pillar : pillars) {
      set = 2 * set + (lap_encloses(lab::lap_along(map, loop), pillar) ? 1U : 0U);
    }
  }
  EXPECT_THAT(sets, testing::IsSupersetOf({1, 2, 4, 7}));
  EXPECT_THAT(sets, testing::IsSubsetOf({1, 2, 3, 4, 5, 6, 7}));
  EXPECT_THAT(lab::loops_of(map_of(arena_play("", "radius = 0.5")), 1.5F, 225), testing::IsEmpty());
}

TEST(Loops, TheLongestLapGoesRoundAllOfNinePillars) {
  const lab::Play play(
      lab::read_scenario(read_text(source_file("scenarios/loops/pillars.toml")), "a.toml"));
  const std::vector<Vec> lap = lab::longest_lap(map_of(play), play.scenario().targets[0]);
  for (const Vec corner : {Vec{11, 11}, {11, -11}, {-11, 11}, {-11, -11}}) {
    EXPECT_TRUE(lap_encloses(lap, corner));
  }
  // They fill a square 26 wide, and it keeps half-way to the bounds, which are 7 further out.
  EXPECT_NEAR(lab::lap_length(lap), 4 * 26 + 2 * 3.14 * 3.5, 5);
}

TEST(Loops, NoLapThatIsSearchedTakesOver45Seconds) {
  const lab::Play play = arena_play(loop_block, "speed = 2");
  const lab::LapShapes shapes(play.world(), play.scenario().targets[0]);
  const std::vector<lab::Loop> loops = shapes.first_loops(24, 1);
  EXPECT_EQ(loops.size(), 24);
  for (const lab::Loop& loop : loops) {
    for (const double share : {0.0, 0.5, 1.0}) {
      const lab::Loop bent = shapes.bent(loop, std::vector(lab::LapShapes::bend_count, share));
      EXPECT_LE(lab::lap_length(shapes.lap_of(bent)), 90);
    }
  }
}

// A lap 5 from a block 16 wide is 95 long, and the square through [14, 14] is 112.
TEST(LapBot, LapsABlockAtFullSpeedAndTheSentenceSaysHow) {
  EXPECT_THAT(trick_in(arena_play(loop_block, "bot = 'lap'", 35)),
              testing::ContainsRegex("^Laps the wall at .0, 0. (anti)?clockwise every 1[89] s"));
  EXPECT_THAT(
      trick_in(arena_play(loop_block,
                          "bot = 'lap', lap = [[14, 14], [14, -14], [-14, -14], [-14, 14]]", 48)),
      testing::ContainsRegex("^Laps the wall at .0, 0. anticlockwise every 2[12] s\\.$"));
}

TEST(LapBot, WalksRoundAWallThatIsBetweenItsPointsAndGivesUpOneInAnObstacle) {
  lab::Play play = arena_play(std::string(loop_block) + "obstacle = { at = [15, 12], radius = 3 }",
                              "bot = 'lap', lap = [[15, 0], [15, 12], [-15, 0]]", 20);
  float leftmost = 15;
  while (!play.finished()) {
    play.step();
    ASSERT_GT(wall_distance_oracle(play.world(), play.targets()[0].position), 0.49);
    leftmost = std::min(leftmost, play.targets()[0].position.x);
  }
  EXPECT_LT(leftmost, -13);
}

TEST(LapBot, IsRefusedAPointThatItCannotGetNear) {
  const auto fault_with = [](const std::string& point, const std::string& walls) -> std::string {
    try {
      arena_play(walls, "bot = 'lap', lap = [[15, 0], " + point + "]");
    } catch (const lab::BadInput& fault) {
      return fault.what();
    }
    return "";
  };
  EXPECT_THAT(
      fault_with("[0, 1]", loop_block),
      testing::MatchesRegex("a.toml:4:.*point 2 of the lap, .0, 1., which is deep in a wall.*"));
  EXPECT_THAT(fault_with("[30, 0]", loop_block), HasSubstr("outside the bounds"));
  // The wall's near side is the outside of the level.
  EXPECT_THAT(fault_with("[-19.9, 0]", "wall.box = { min = [-20, -20], max = [-10, 20] }"),
              HasSubstr("deep in a wall"));
  for (const char* point : {"[7.5, 0]", "[8, 8]", "[20, 20]"}) {
    EXPECT_EQ(fault_with(point, loop_block), "") << point;
  }
}

TEST(LapBot, TakesBothStairwaysOfALoopOverStoreys) {
  const Level level(read_text(source_file("scenarios/loops/gallery.obj")), 1, "gallery.obj");
  lab::Play play(lab::read_scenario("format = 1\nlevel.file = 'gallery.obj'\nrun.seconds = 30\n"
                                    "target = { at = [12, 0, 10], bot = 'lap' }",
                                    "a.toml"),
                 {.level = level.level.get()});
  std::array<float, 2> climbs{};  // on each side
  while (!play.finished()) {
    const float before = play.targets()[0].position.z;
    play.step();
    const Vec feet = play.targets()[0].position;
    climbs[feet.x > 0 ? 1 : 0] += feet.z - before;
  }
  // Up one and down the other, and never back the same way.
  EXPECT_GT(std::ranges::max(climbs), 3.4F);
  EXPECT_LT(std::ranges::min(climbs), -3.4F);
}

TEST(Trick, TellsAFigureOfEightFromStandingAndFromACircuitInTheOpen) {
  EXPECT_THAT(trick_in(arena_play("wall = [{ circle = { center = [-6, 0], radius = 2 } }, "
                                  "{ circle = { center = [6, 0], radius = 2 } }]",
                                  "path = [[10, 6], [10, -6], [-10, 6], [-10, -6]]", 35)),
              testing::ContainsRegex("^Runs a figure of eight round .* every 14 s"));
  EXPECT_EQ(trick_in(arena_play(loop_block, "bot = 'still'", 5)), "Stands at [15, 0].");
  // 2 pi 15 / 5 is 18.8.
  EXPECT_EQ(trick_in(arena_play("", "bot = 'circle'", 30)),
            "Laps a circuit 30 by 30 about [0, 0] clockwise every 19 s.");
}

TEST(Trick, NamesNoWallOnTheFringeOfATrackAndNoHordeThatIsAllRound) {
  // There and back, with a hook round the pillar at one end.
  EXPECT_THAT(
      trick_in(arena_play(
          "wall.circle = { center = [13, 0], radius = 1 }",
          "path = [[15, 0], [13, 3], [-15, 3], [13, 3], [15, 0], [13, -3], [10, -1], [13, -3]]",
          50)),
      testing::StartsWith("Roams"));
  const auto with_posts = [](const std::string& posts) {
    return trick_in(arena_play("enemy.a.speed = 0\nspawn = { enemy = 'a', at = " + posts + " }",
                               "path = [[15, 0], [-15, 0]]", 5));
  };
  EXPECT_THAT(with_posts("[[18, 3], [18, -3], [-18, 3]]"), testing::Not(HasSubstr("behind")));
  EXPECT_THAT(with_posts("[[18, 3], [18, -3]]"), HasSubstr("100% of the horde behind"));
}

// With a loop to run and the greater speed, there is no need ever to be caught.
TEST(Evaders, TrailMaxAndReflexKeepAheadOfSlowerSeekersRoundABlock) {
  for (const char* bot : {"bot = 'trailmax'", "bot = 'reflex'"}) {
    lab::Play play = arena_play(std::string(loop_block) + loop_chasers, bot, 33);
    EXPECT_LE(lab::play_trial(play).hits_per_minute, 6) << bot;
  }
}

TEST(Evaders, TrailMaxPassesADeadEndThatLiesStraightAway) {
  lab::Play play = arena_play(
      "wall.line = [[13, 2], [13, 8], [17, 8], [17, 2]]\n"
      "enemy.a.speed = 3.5\nspawn = { enemy = 'a', at = [15, -7] }",
      "bot = 'trailmax'", 7);
  EXPECT_EQ(lab::play_trial(play).hits_per_minute, 0);
}

TEST(Evaders, ReflexBreaksOutOfACorridorInWhichItIsPinned) {
  // The one way out is a door in the side, far off.
  lab::Play play = arena_play(
      "wall = [{ box = { min = [-20, 1], max = [20, 20] } }, { box = { min = [-20, -3], max = "
      "[-12, -1] } }, "
      "{ box = { min = [-10, -3], max = [20, -1] } }]\n"
      "enemy.a.speed = 3.5\nspawn = { enemy = 'a', at = [[19, 0], [9, 0], [5, 0], [1, 0], [-3, 0], "
      "[-7, 0]] }",
      "bot = 'reflex', solid = false", 20);
  while (!play.finished() && play.targets()[0].position.y > -4) {
    play.step();
  }
  EXPECT_FALSE(play.finished());
}

TEST(Evaders, ACalmReflexBotStirsOneReactionTimeAfterAnEnemyComesNear) {
  const auto first_step = [](int reaction) {
    lab::Play play =
        arena_play("enemy.a.speed = 3.5\nspawn = { enemy = 'a', at = [-5, 0] }",
                   fmt::format("bot = 'reflex', reflex.calm = 0.2, reaction = {}", reaction), 10);
    while (!play.finished() && length(play.targets()[0].position - Vec{15, 0}) < 0.1F) {
      play.step();
    }
    return static_cast<double>(play.world().tick()) / play.settings().tick_rate;
  };
  EXPECT_GT(first_step(0), 2);
  EXPECT_NEAR(first_step(1) - first_step(0), 1, 0.11);
}

}  // namespace
}  // namespace beset::test
