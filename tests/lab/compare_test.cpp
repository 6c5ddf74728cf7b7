#include <nlohmann/json.hpp>

#include "core/comparison/comparison.h"
#include "support/shell.h"

namespace beset::test {

namespace {

const char* const small = R"(format = 1
world.bounds = { min = [-10, -10], max = [10, 10] }
enemy.'<b>&"=1' = { speed = 3.5 }
spawn = { enemy = '<b>&"=1', count = 6 }
target = { at = [8, 0], bot = "circle" }
run = { seconds = 8, warm_up = 4 }
)";

// The published two-sided 95% points of Student's t.
TEST(Compare, AnIntervalFollowsStudentsT) {
  for (const auto& [count, t] : {std::pair(2U, 12.706), {6U, 2.571}, {20U, 2.093}, {100U, 1.984}}) {
    std::vector<lab::Figures> runs(count);
    for (uint32_t run = 0; run < count; ++run) {
      runs[run] = {run % 2 == 0 ? 3 : 5};
    }
    const lab::Estimate found = lab::estimate(runs, 0).value_or(lab::Estimate{});
    EXPECT_DOUBLE_EQ(found.mean, 4);
    EXPECT_NEAR(found.margin.value_or(0) * std::sqrt(count - 1), t, 0.002);
  }
}

TEST(Compare, GivesTheMeansOfSingleRunsOnAnyNumberOfThreads) {
  const Shell shell;
  shell.write("=a.toml", small);
  const std::string line =
      "beset compare ./=a.toml --tactic seek,flank --bot circle,gap --seeds 3 --seed 4 --json ";
  const Shell::Result result = shell.run(line + "--threads 2");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(result.out, shell.run(line + "--threads 1").out);
  const auto last = nlohmann::json::parse(result.out)["results"].at(3);
  EXPECT_EQ(std::tuple(last["horde"], last["bot"]), std::tuple("flank", "gap"));
  double distance = 0;
  for (uint64_t seed = 4; seed <= 6; ++seed) {
    distance +=
        play_text(small,
                  {R"(enemy."<b>&\"\u003d1".steer = ['seek', 'flank'])", "target.bot = 'gap'"},
                  seed)
            .mean_distance.value_or(0) /
        3;
  }
  EXPECT_NEAR(last["metrics"]["mean_distance"]["mean"], distance, 1e-9);

  const std::string out =
      shell.run("beset compare ./=a.toml --bot still --seeds 1 --csv r.csv && cat r.csv").out;
  EXPECT_THAT(out, HasSubstr("=a: no player here beats it; the safest, still, is"));
  EXPECT_THAT(out, HasSubstr("horde,bot,seed,kinds,hits,hits_per_minute,first_hit,arena_share,"));
  EXPECT_THAT(out, HasSubstr(R"('=a,still,1,"<b>&""=1",8,120,)"));
}

TEST(Compare, AFailedExpectationExitsWith1AndNamesItsLine) {
  const Shell shell;
  shell.write("a.toml", std::string(small) + R"([[expect]]
wall_depth = { max = 0.1 }
[[expect]]
bot = "still"
hits_per_minute = { min = 10, max = 60 })");
  EXPECT_EQ(shell.run("beset run a.toml").status, 0);
  EXPECT_THAT(shell.run("beset run a.toml").err,
              HasSubstr("not checked, since still does not play"));
  EXPECT_EQ(shell.run("beset compare a.toml --seeds 1 --bot circle").status, 0);
  for (const char* line :
       {"beset run a.toml --set target.bot=still", "beset compare a.toml --seeds 1 --bot still"}) {
    const Shell::Result result = shell.run(line);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err,
                HasSubstr("a.toml:11:19: expected hits_per_minute of at most 60, but it is 120"));
  }
}

TEST(Compare, ARunWithNoFigureFailsAnExpectationUnlessNoHitIsWhatWasWanted) {
  const lab::Expectation rate{lab::metric_named("hits_per_minute"), {}, {}, 5, {}};
  EXPECT_THAT(rate.fault("a", 0, 5).value_or(""), HasSubstr("5 runs gave none"));
  lab::Expectation grace{lab::metric_named("first_hit"), {}, 5, {}, {}};
  EXPECT_FALSE(grace.fault("a", std::nullopt, 2));
  EXPECT_TRUE(grace.fault("a", 4, 2));
  grace.most = 9;
  EXPECT_TRUE(grace.fault("a", 6, 1));
}

TEST(Compare, APlayerInTheMiddleStartsBesideThePillarThatIsAdded) {
  lab::Play play(
      lab::with_bot(lab::read_scenario(small, "a", {"target = { at = [0, 0], radius = 0.5 }"}),
                    static_cast<size_t>(lab::TargetSpec::Bot::pillar)));
  // The pillar's radius is six of the player's.
  EXPECT_GE(length(play.scenario().targets[0].at), 3.5F);
}

TEST(Compare, BadInputIsNamed) {
  const Shell shell;
  shell.write("a.toml", small);
  for (const auto& [arguments, words] : std::vector<std::pair<std::string, const char*>>{
           {"a.toml --bot planer", "the nearest is \"planner\""},
           {"a.toml --tactic seek+flnk", "the nearest is \"flank\""},
           {"a.toml --metric hit", "the nearest is \"hits\""},
           {"a.toml a.toml", "listed twice"},
           {"--html b.toml a.toml", "would write over a scenario"},
           {"a.toml --tactic flank --set enemy.a.steer.weight=2", "--tactic replaces steer"},
           {"a.toml --html no/r.html", "no/r.html: cannot write it"},
           {"a.toml --shard 0/2", "from 1 to 2, not 0"},
           {"a.toml --shard 1/2 --json", "excludes"},
           {"a.toml --set 'expect.hits=4'", "write bounds such as"},
           {"a.toml --set 'world={}' --set 'spawn.at=[1,1]' --bot edge",
            "the edge bot needs bounds"},
           {"scenarios/horde_shooter.toml --tactic seek", "compare whole files"}}) {
    const Shell::Result result = shell.run("beset compare " + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_THAT(result.err, HasSubstr(words));
  }
}

// ---- Shards ----

const char* const sharded =
    "beset compare a.toml --tactic seek,encircle --bot still,gap --seeds 3 ";

TEST(Shards, UnderGnuParallelMergeToTheBytesOfOneRun) {
  const Shell shell;
  shell.write("a.toml", std::string(small) + "expect = { hits_per_minute = { max = 100 } }");
  const Shell::Result whole = shell.run(std::string(sharded) + "--json --csv 1.csv --html 1.html");
  EXPECT_EQ(whole.status, 1);
  // With 13 shards of 12 runs, one is empty.
  for (const int count : {1, 5, 13}) {
    ASSERT_EQ(shell
                  .run(fmt::format("seq {0} | parallel {1} --shard {{}}/{0} --shard-dir s{0}",
                                   count, sharded))
                  .status,
              0);
    const Shell::Result merged =
        shell.run(fmt::format("beset merge s{} --json --csv 2.csv --html 2.html", count));
    EXPECT_EQ(std::tie(merged.status, merged.out, merged.err),
              std::tie(whole.status, whole.out, whole.err));
    EXPECT_EQ(shell.run("cmp 1.csv 2.csv && cmp 1.html 2.html").status, 0) << count;
  }
}

TEST(Shards, AnInterruptedSetKeepsWhatWasFinished) {
  const Shell shell;
  shell.write("a.toml", small);
  const std::string shard = std::string(sharded) + "--shard ";
  ASSERT_EQ(shell.run(shard + "1/3 && " + shard + "2/3").status, 0);
  // A run too long to finish is killed while it would replace a shard.
  EXPECT_NE(shell.run("timeout -s KILL 0.5 " + shard + "2/3 --set run.seconds=1e6").status, 0);
  EXPECT_THAT(shell.run("beset merge beset-shards").err, HasSubstr("these are missing: 3\n"));
  EXPECT_THAT(shell.run(shard + "2/3").err, HasSubstr("2-of-3.json is already finished"));

  ASSERT_EQ(shell.run(shard + "3/3 --set spawn.count=7").status, 0);
  EXPECT_THAT(shell.run("beset merge beset-shards").err,
              HasSubstr("3-of-3.json: it is of another comparison"));
  shell.write("beset-shards/3-of-3.json",
              read_text(shell.folder / "beset-shards/1-of-3.json").substr(0, 900));
  EXPECT_THAT(shell.run("beset merge beset-shards").err,
              HasSubstr("3-of-3.json: this is not a whole shard"));
  EXPECT_EQ(shell.run(shard + "3/3").err, "");
  EXPECT_EQ(shell.run("beset merge beset-shards beset-shards/1-of-3.json").out,
            shell.run(sharded).out);
  // As a copy by way of an old file system may name it.
  EXPECT_EQ(shell.run("cd beset-shards && mv 2-of-3.json 2-OF-3.JSON && beset merge .").status, 0);
}

TEST(Shards, FormatOneStillOpens) {
  const Shell shell;
  shell.write("old.json", read_text(source_file("tests/samples/shard_1.json")));
  const Shell::Result result = shell.run("beset merge old.json --html r.html");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("still    120.0 ± 0.0"));
  EXPECT_THAT(result.err, HasSubstr("expected hits_per_minute of at most 100, but it is 120"));
}

TEST(Metrics, FirstHitAndArenaShareFollowFromGeometry) {
  const lab::Metrics metrics = play_text("format = 1\n" + room(10) + R"(enemy.a = { speed = 0 }
    spawn = { enemy = "a", at = [1.55, 0.5] }
    target = { path = [[-9.5, 0.5], [9.5, 0.5]], solid = false }
    run = { seconds = 4, warm_up = 0 })");
  EXPECT_NEAR(metrics.first_hit.value_or(0), 2, 0.02);
  EXPECT_EQ(metrics.arena_share, 0.05);
}

}  // namespace

}  // namespace beset::test
