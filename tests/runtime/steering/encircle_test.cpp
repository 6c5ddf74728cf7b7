#include "core/comparison/comparison.h"
#include "support/support.h"

namespace beset::test {

namespace {

lab::Scenario arena(const std::string& steer, std::vector<std::string> changes = {}) {
  changes.push_back("enemy.grunt.steer = " + steer);
  return lab::read_scenario(read_text(source_file("scenarios/arena.toml")), "arena", changes);
}

lab::Scenario against(const std::string& bot, const lab::Scenario& scenario) {
  return lab::with_bot(scenario, lab::index_of(bot, "bot", lab::TargetSpec::bot_names));
}

// The arena counts hits for one minute.
double hits_a_minute(const lab::Scenario& scenario, uint64_t seeds = 2) {
  double hits = 0;
  for (uint64_t seed = 5001; seed <= 5000 + seeds; ++seed) {
    lab::Play play(scenario, {.seed = seed});
    lab::HitCounter counter(play.settings());
    while (!play.finished()) {
      play.step();
      const uint32_t now = counter.observe(play.scene());
      hits += play.world().tick() > play.ticks_in(scenario.warm_up) ? now : 0;
    }
  }
  return hits / static_cast<double>(seeds);
}

TEST(Bots, KeepToTheirSpeedAndAccelerationAndOutOfWalls) {
  const lab::Scenario walled =
      arena("['seek', 'flank']",
            {"target.acceleration = 20", "run.seconds = 12",
             "wall = [{ box = { min = [4, 9], max = [12, 14] } }, { circle = { center = "
             "[0, 0], radius = 3 } }]"});
  for (const std::string_view bot : std::span(lab::TargetSpec::bot_names).subspan(1)) {
    lab::Play play(against(std::string(bot), walled));
    Vec place = play.scene().targets[0].position;
    double run = 0;
    for (float speed = 0; !play.finished();) {
      play.step();
      const Vec next = play.scene().targets[0].position;
      const float now = length(next - std::exchange(place, next)) * second;
      ASSERT_LE(now, std::min(5.01F, speed + 20.5F / second)) << bot;
      ASSERT_GT(wall_distance_oracle(play.world(), place), 0.49) << bot;
      run += (speed = now) / second;
    }
    EXPECT_GT(run, bot == "kite" || bot == "gap" ? 5 : 30) << bot;
  }
}

TEST(Bots, OneReactsOnlyAfterItsDelay) {
  for (const int ticks : {0, 30}) {
    // The enemy comes into the kiter's range of 10.5 after 1 s, and a twentieth to get going.
    lab::Play play(lab::read_scenario(fmt::format(R"(format = 1
      enemy.a = {{}}
      spawn = {{ enemy = "a", at = [13.5, 0] }}
      target = {{ bot = "kite", reaction = {} }})",
                                                  ticks / 60.0),
                                      "kite"));
    while (play.scene().targets[0].position == Vec{} && !play.finished()) {
      play.step();
    }
    EXPECT_NEAR(static_cast<double>(play.world().tick()), 64 + ticks, 1.5);
  }
}

TEST(Bots, ReverseTurnsAboutEveryFiveSecondsOnAverage) {
  lab::Play play(against("reverse", arena("'seek'", {"spawn.count = 0", "run.seconds = 300"})));
  int turns = 0;
  for (bool leftwards = true; !play.finished();) {
    const Vec before = play.scene().targets[0].position;
    play.step();
    const float swept = cross(before, play.scene().targets[0].position);
    turns += std::abs(swept) > 0.5F && std::exchange(leftwards, swept > 0) != (swept > 0) ? 1 : 0;
  }
  EXPECT_NEAR(turns, 60, 8);
}

TEST(Arena, GoodBotsBeatSeek) {
  for (const char* bot : {"circle", "orbit", "edge", "planner"}) {
    EXPECT_LE(hits_a_minute(against(bot, arena("'seek'"))), 2) << bot;
  }
}

TEST(Arena, NoBotBeatsEncircleThoughSkillPays) {
  const lab::Scenario horde = arena("'encircle'");
  for (const char* bot : {"still", "circle", "orbit", "edge", "kite", "reverse", "pillar"}) {
    EXPECT_GE(hits_a_minute(against(bot, horde), 3), 50) << bot;
  }
  EXPECT_GE(hits_a_minute(against("gap", horde), 3), 30);
  const double planner = hits_a_minute(against("planner", horde), 10);
  EXPECT_GE(planner, 10);
  for (const char* rival : {"'seek'", "['seek', 'flank']", "'surround'"}) {
    EXPECT_GE(planner, 2 * hits_a_minute(against("planner", arena(rival)), 10)) << rival;
  }
  EXPECT_LE(planner, hits_a_minute(horde) / 2);
}

TEST(Arena, EncircleLeadsFlankAtOtherSpeedsAndNumbersAndAmongPillars) {
  const std::string pillars = read_text(source_file("scenarios/pillars.toml"));
  for (const char* change : {"enemy.grunt.speed = 2.5", "enemy.grunt.speed = 4.5",
                             "spawn.count = 10", "spawn.count = 200", ""}) {
    const auto total_for = [&](const std::string& steer) {
      const lab::Scenario horde =
          *change != 0 ? arena(steer, {change})
                       : lab::read_scenario(pillars, "pillars", {"enemy.grunt.steer = " + steer});
      double total = 0;
      for (const char* bot : {"circle", "edge", "kite", "gap"}) {
        total += hits_a_minute(against(bot, horde), 1);
      }
      return total;
    };
    EXPECT_GT(total_for("'encircle'"), total_for("['seek', 'flank']")) << change;
  }
}

TEST(Arena, PillarsDoNotSaveAPlayerWhoCircles) {
  EXPECT_GE(hits_a_minute(
                lab::read_scenario(read_text(source_file("scenarios/pillars.toml")), "pillars")),
            50);
}

TEST(Arena, NoFixedRouteBeatsEncircle) {
  internal::Random random = draws(7);
  // Each gives a point in the unit square, from an angle.
  const std::vector<std::tuple<const char*, int, std::function<Vec(float)>>> shapes{
      {"circle", 48, [](float angle) { return Vec{std::cos(angle), std::sin(angle)}; }},
      {"oval", 48, [](float angle) { return Vec{std::cos(angle), std::sin(angle) / 2}; }},
      {"eight", 64, [](float angle) { return Vec{std::cos(angle), std::sin(2 * angle)}; }},
      {"star", 5, [](float angle) { return Vec{std::cos(2 * angle), std::sin(2 * angle)}; }},
      {"wall lap", 4,
       [](float angle) {
         return Vec{std::cos(angle) + std::sin(angle), std::cos(angle) - std::sin(angle)};
       }},
      {"shuttle", 2, [](float angle) { return Vec{std::cos(angle), std::cos(angle)}; }},
      {"polygon", 6, [&](float /*angle*/) { return draw_in(random, 1); }}};
  for (const auto& [name, corners, shape] : shapes) {
    for (const float size : {8.0F, 14.0F, 19.0F}) {
      std::string path;
      for (int corner = 0; corner < corners; ++corner) {
        const Vec point = shape(2 * std::numbers::pi_v<float> * static_cast<float>(corner) /
                                static_cast<float>(corners)) *
                          size;
        path += fmt::format("[{}, {}], ", point.x, point.y);
      }
      const double hits =
          hits_a_minute(arena("'encircle'", {"target = { path = [" + path + "] }"}));
      fmt::print("{} of size {}: {}\n", name, size, hits);
      EXPECT_GE(hits, 45) << name << size;
    }
  }
}

// The kiter is the hard case: once it is cornered, it stays so until the horde lets it out.
TEST(Arena, HitsRiseEvenlyWithPressure) {
  for (const char* bot : {"circle", "kite"}) {
    std::vector<double> hits;
    for (const double pressure : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      hits.push_back(hits_a_minute(
          against(bot, arena(fmt::format("{{ do = 'encircle', pressure = {} }}", pressure))),
          pressure == 0 || pressure == 1 ? 2 : 6));
    }
    EXPECT_LE(hits[0], 2) << bot;
    EXPECT_NEAR(hits[2] / hits[4], 0.5, 0.15) << bot;
    for (size_t step = 1; step < hits.size(); ++step) {
      EXPECT_THAT(hits[step] - hits[step - 1], testing::AllOf(testing::Gt(8), testing::Lt(50)))
          << bot;
    }
  }
}

TEST(Encircle, FiveShareOutTheSidesOfEachPlayerAndComeToRest) {
  Game game(steered_by("'encircle'"));
  for (const float x : {-100.0F, 100.0F}) {
    game.add_target({x, 0});
    game.spawn(block({x - 2, 25}, 5, 5));
  }
  game.run(20 * second);
  const std::vector<Vec> places = game.positions();
  EXPECT_LT(bearing_gaps({places.begin(), places.begin() + 5}, {-100, 0}).back(), 125);
  EXPECT_LT(bearing_gaps({places.begin() + 5, places.end()}, {100, 0}).back(), 125);
  for (const Vec place : places) {
    EXPECT_LT(length(Vec{std::abs(place.x) - 100, place.y}), 1.06);
  }
  EXPECT_LT(game.fastest(), 0.06);
}

TEST(Encircle, ALargeHordeFindsItsWayRoundAWallAndRests) {
  Game game(steered_by("'encircle'"));
  game.add_wall(BESET_SHAPE_BOX, {{-12, 10}, {12, 11}});
  game.add_target({});
  game.spawn(block({-5, 15}, 10, 100));
  game.run(45 * second);
  EXPECT_LT(game.farthest_from({}), arrival_distance(100));
  double speed = 0;
  for (const Vec velocity : game.velocities()) {
    speed += length(velocity) / 100;
  }
  EXPECT_LT(speed, 0.06);
}

}  // namespace

}  // namespace beset::test
