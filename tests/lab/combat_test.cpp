#include <nlohmann/json.hpp>

#include "../../playground/lab/live_meter.h"
#include "core/play/weapon.h"
#include "core/scenario/recording.h"
#include "support/shell.h"

namespace beset::test {

namespace {

const char* const dummies =
    "format = 1\nrun = { seconds = 10, warm_up = 0 }\nenemy.a = { speed = 0 }\n";

double kills_among(const std::string& places, const std::string& weapon,
                   const std::string& more = "") {
  return play_text(fmt::format("{}spawn = {{ enemy = 'a', at = [{}], respawn = inf }}\ntarget = {{ "
                               "weapon = {} }}\n{}",
                               dummies, places, weapon, more),
                   {"run.seconds = 0.5"})
      .kills.value_or(-1);
}

TEST(Weapons, ABeamTakesTheFullestLineWithinItsRangeUpToAWall) {
  const std::string places = "[-2, 0], [0, 3], [0.9, 5], [0, 7], [0, 9.1]";
  EXPECT_EQ(kills_among(places, "'beam'"), 3);
  EXPECT_EQ(kills_among(places, "{ type = 'beam', range = 9 }"), 4);
  EXPECT_EQ(kills_among(places, "'beam'", "wall = { line = [[-3, 6.2], [3, 6.2]] }"), 2);
}

TEST(Weapons, ABlastTakesTheThickestClumpButNotThroughAWall) {
  const std::string places = "[-2, 0], [6, 0], [6, 2.4], [6, -2.4], [8.6, 0]";
  EXPECT_EQ(kills_among(places, "'blast'"), 3);
  EXPECT_EQ(kills_among(places, "{ type = 'blast', range = 0 }"), 1);
  EXPECT_EQ(kills_among(places, "'blast'", "wall = { line = [[4, 1], [9, 1]] }"), 2);
}

TEST(Weapons, KillsFollowTheSlowerOfReloadAndRespawn) {
  for (const auto& [reload, respawn, kills] : {std::tuple(1.0, 0.0, 10), {0.25, 2.0, 5}}) {
    const lab::Metrics metrics =
        play_text(fmt::format("{}spawn = {{ enemy = 'a', at = [3, 0], respawn = {} }}\ntarget = {{ "
                              "weapon = {{ type = 'beam', reload = {} }} }}",
                              dummies, respawn, reload));
    EXPECT_EQ(metrics.kills, kills);
    EXPECT_EQ(metrics.kills_per_minute, kills * 6);
  }
}

TEST(Weapons, OneThatRespawnsHasANewNumberAndKeepsAwayFromThePlayer) {
  lab::Play play(lab::read_scenario("format = 1\n" + room(15) + R"(enemy.a = { speed = 4 }
    spawn = { enemy = "a", count = 20, respawn = 0.5 }
    target = { weapon = "blast" }
    run.seconds = 20)",
                                    "respawn"));
  uint32_t next = 20;
  while (!play.finished()) {
    play.step();
    ASSERT_LE(play.scene().enemies.size(), 20);
    for (const lab::Scene::Body& enemy : play.scene().enemies) {
      ASSERT_LE(enemy.number, next);
      if (enemy.number == next) {
        EXPECT_GT(length(enemy.position), 10);
        ++next;
      }
    }
  }
  EXPECT_GT(next, 40);
  EXPECT_EQ(next - play.scene().enemies.size(), play.combat().kills());
}

TEST(Health, APlayerFallsAtItsLastHitAndTheHordeTurnsToTheOther) {
  lab::Play play(lab::read_scenario(R"(format = 1
    enemy.a = { speed = 3, acceleration = inf }
    spawn = { enemy = "a", at = [4, 0] }
    target = [{ health = 3 }, { health = 1, at = [-15, 0] }])",
                                    "health"));
  const lab::Metrics metrics = measure(play);
  // A second to reach the first, a second of immunity, and 15 more units to the second.
  EXPECT_NEAR(metrics.seconds_survived.value_or(0), (2 + 7) / 2.0, 0.1);
  EXPECT_NEAR(static_cast<double>(play.world().tick()), 7 * second, 6);
}

TEST(Health, MakesCompareSpeakOfSurvival) {
  const Shell::Result result = Shell().run(
      "beset compare scenarios/arena.toml --tactic seek --bot still,circle --seeds 1 --set "
      "target.health=2 --set run.seconds=9");
  EXPECT_THAT(result.out, testing::StartsWith("seconds_survived"));
  EXPECT_THAT(result.out, HasSubstr("seek: still lasts longest, 5 s on average; circle lasts 3 s"));
  const Shell::Result spared = Shell().run(
      "beset compare scenarios/arena.toml --tactic seek --bot still,circle --seeds 1 --set "
      "target.health=99 --set run.seconds=9");
  EXPECT_THAT(spared.out, HasSubstr("seek: every player survived the whole run."));
}

// The two radii come to 1, so the archer's reach ends 9.05 from the player's centre.
std::string archer_at(double distance, const std::string& more = "") {
  return fmt::format(
      "{}enemy.archer = {{ speed = 0, reach = 8 }}\ntarget = {{}}\n"
      "spawn = {{ enemy = 'archer', at = [{}, 0] }}\n{}\n",
      dummies, distance, more);
}

TEST(Hits, ComeTwiceASecondFromWithinAReachAndInSight) {
  EXPECT_EQ(play_text(archer_at(9)).hits, 20);
  EXPECT_EQ(play_text(archer_at(9.1)).hits, 0);
  EXPECT_EQ(play_text(archer_at(9, "wall = { line = [[4, -3], [4, 3]] }")).hits, 0);
  // A touch shares that immunity, and another kind does not borrow the reach.
  EXPECT_EQ(play_text(archer_at(1)).hits, 20);
  EXPECT_EQ(play_text(archer_at(9), {"spawn.enemy=a"}).hits, 0);
}

TEST(Hits, FromAReachFallOnlyOnThePlayerThatIsHunted) {
  const lab::Metrics metrics =
      play_text(archer_at(5), {"target = [{ health = 2 }, { health = 1, at = [12, 0] }]"});
  // The nearer falls to its second hit, and only then is the other one hit.
  EXPECT_NEAR(metrics.seconds_survived.value_or(0), 0.5, 0.1);
}

TEST(Hits, ComeFromArchersThatStopAtTheirReach) {
  for (const char* more : {"enemy.a.steer = ['seek']", "enemy.a.steer = ['stand_off']",
                           "enemy.a.steer = ['surround']", "enemy.a.steer = ['encircle']"}) {
    for (const int count : {1, 25}) {
      const lab::Metrics metrics = play_text(
          "format = 1\n" + room(16) + "enemy.a.reach = 5\nspawn.enemy = 'a'\ntarget = {}\n",
          {more, fmt::format("spawn.count = {}", count), "run = { seconds = 20, warm_up = 15 }"});
      EXPECT_EQ(metrics.hits_per_minute, 120) << more << ", " << count;
    }
  }
  EXPECT_EQ(play_text(R"(format = 1
    world.dimensions = 3
    enemy.a.reach = 5
    spawn = { enemy = "a", at = [6, 7, 8] }
    target = {}
    run.seconds = 15)")
                .hits_per_minute,
            120);
}

TEST(Hits, FromAReachCountInThePlaygroundsMeter) {
  lab::Play play(lab::read_scenario(archer_at(9), "archer"));
  lab::LiveMeter meter(play.settings());
  while (!play.finished()) {
    play.step();
    meter.observe(play);
  }
  EXPECT_EQ(meter.report(play).hits, 20);
}

TEST(Hits, FromAReachCountForBotsRecordingsReportsAndTuning) {
  const Shell shell;
  shell.write("a.toml", archer_at(9));
  shell.write("r.csv", "seconds,x,y\n0,0,0\n10,2,0");
  const std::string compare = "beset compare a.toml --bot still --replay r.csv --seeds 1 ";
  EXPECT_THAT(shell.run(compare).out, HasSubstr("is still hit 120 times a minute"));
  // A shard holds the report's heat maps and replays.
  const auto shard = nlohmann::json::parse(shell.run("cat $(" + compare + "--shard 1/1)").out);
  ASSERT_EQ(shard["pairings"].size(), 2);
  for (const nlohmann::json& pairing : shard["pairings"]) {
    EXPECT_EQ(pairing["film"]["hits"].size(), 20);
    EXPECT_FALSE(pairing["hits"].empty());
  }
  const auto tuned = nlohmann::json::parse(
      shell
          .run("beset tune a.toml --set enemy.archer.reach=1 --vary enemy.archer.reach=1..9 "
               "--goal still=100.. --seeds 1 --fresh-seeds 1 --json")
          .out);
  EXPECT_EQ(tuned["met"], true);
  EXPECT_GE(tuned["values"]["enemy.archer.reach"], 7.95);
}

TEST(Replay, OfATraceGivesTheSameRun) {
  const Shell shell;
  shell.write("a.toml", read_text(source_file("scenarios/arena.toml")));
  const std::string run = "beset run a.toml --set run.seconds=12 --json ";
  const std::string played = shell.run(run + "--set target.bot=gap --trace 1.csv").out;
  EXPECT_EQ(shell.run(run + "--set target.replay=1.csv --trace 2.csv").out, played);
  EXPECT_EQ(shell.run("cmp 1.csv 2.csv").status, 0);
  // The player leaves when the recording ends, so a longer run has the same rate.
  const std::string compare = "beset compare a.toml --seeds 1 --csv /dev/stdout --bot gap ";
  const std::string rate = "| grep ,1,grunt | tail -1 | cut -d, -f5,6";
  EXPECT_EQ(shell.run(compare + "--replay 1.csv" + rate).out,
            shell.run(compare + "--set run.seconds=12" + rate).out);
  EXPECT_THAT(shell.run(compare + "--replay 1.csv").out, HasSubstr("\na,replay 1,1,grunt,"));
}

TEST(Replay, ReadsARecordingAsPeopleSaveIt) {
  for (const char* text : {"seconds,x,y\n10,0,1\n12,3.5,1",
                           "\xEF\xBB\xBFMy run\r\n\r\n X ;Y;Seconds\r\n0;1;0\r\n;;\r\n3,5;1;2\r\n",
                           "tick\tx\ty\n0\t\"0\"\t1\n120\t+3.5\t1e0\n",
                           "tick,id,role,kind,x,y\n0,3,enemy,a,9,9\n0,1,target,\"a,\"\"\nb\",0,"
                           "1\n0,2,target,c,5,5\n120,1,target,a,3.5,1\n"}) {
    EXPECT_EQ(lab::read_recording(text, "r.csv", {}, WorldDef()).at(1), (Vec{1.75F, 1})) << text;
  }
}

TEST(Replay, AQuoteWithinAFieldDoesNotHideLaterRows) {
  const char* text = "A 12\" arena\nseconds,note,x,y\n0,5\" gap,0,1\n2, \"a, b\" ,\" 3.5\",1";
  EXPECT_EQ(lab::read_recording(text, "r.csv", {}, WorldDef()).at(1), (Vec{1.75F, 1}));
  text = "seconds,note,x,y\n0,\"Big\" 12\" gap,0,1\n2,\"a \"\", b\",3.5,1";
  EXPECT_EQ(lab::read_recording(text, "r.csv", {}, WorldDef()).at(1), (Vec{1.75F, 1}));
}

TEST(Replay, ABadRecordingIsRefusedAtItsPlace) {
  for (const auto& row : std::vector<std::pair<const char*, const char*>>{
           {"", "r.csv:1:1: no row near the top is a header"},
           {"x,y\n1,2", "r.csv:1:1: a recording needs a column named tick or seconds"},
           {"tick,x,y\n", "no row gives a target's place"},
           {"tick,x,y\n0,1,\"1\"\"5\"", "y must be a number"},
           {"tick,x,y\n0,1,nan", "r.csv:2:5: y must be a number"},
           {"tick,x,y\n0,1", "r.csv:2:3: y must be a number"},
           {"tick,x,y\n0,1,5,2,5", "r.csv:2:7: this row has more fields"},
           {"tick,x,y\n0,1e9,0", "r.csv:2:3: a coordinate has a limit"},
           {"tick,x,y\n5,0,0\n4,0,0", "r.csv:3:1: time must not go back"}}) {
    EXPECT_THAT([&] { lab::read_recording(row.first, "r.csv", {}, WorldDef()); },
                testing::ThrowsMessage<lab::BadInput>(HasSubstr(row.second)));
  }
}

}  // namespace

}  // namespace beset::test
