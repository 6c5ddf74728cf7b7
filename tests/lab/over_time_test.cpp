// Metrics over time, expectations on spans of time, and a replay of a whole run.
#include <nlohmann/json.hpp>

#include "results/thinned.h"
#include "support/shell.h"

namespace beset::test {
namespace {

// The player walks at 1 a second, and touches the post from 4.2 s to 6.3 s. It is hit then, and
// each half second after: twice by 5 s, and three times more. The bats never move.
const char* const walk_past_a_post = R"(format = 1
enemy.post = { speed = 0 }
enemy.'=bat' = { speed = 0 }
spawn = { enemy = "post", at = [5.25, 0] }
wave = { enemy = "=bat", count = 3, start = 6, every = 5, distance = [30, 40] }
target = { path = [[0, 0], [100, 0]], speed = 1, solid = false }
run = { seconds = 12, warm_up = 1, span = 5 }
)";

class OverTime : public testing::Test {
 protected:
  OverTime() { shell.write("a.toml", walk_past_a_post); }

  [[nodiscard]] nlohmann::json json_from(const std::string& line) const {
    return nlohmann::json::parse(shell.run(line).out);
  }
  static std::vector<nlohmann::json> column_of(const nlohmann::json& rows, const char* path) {
    std::vector<nlohmann::json> cells;
    for (const nlohmann::json& row : rows) {
      cells.push_back(row.at(nlohmann::json::json_pointer(path)));
    }
    return cells;
  }

  Shell shell;
};

TEST_F(OverTime, ARunGivesEachSpanItsOwnHitsAndMarksItsWaves) {
  using testing::ElementsAre;
  const nlohmann::json run = json_from("beset run a.toml --json --time-csv t.csv");
  EXPECT_THAT(column_of(run["over_time"], "/to"), ElementsAre(1, 5, 10, 12));
  EXPECT_THAT(column_of(run["over_time"], "/warm_up"), ElementsAre(true, false, false, false));
  EXPECT_THAT(column_of(run["over_time"], "/hits"), ElementsAre(0, 2, 3, 0));
  EXPECT_THAT(column_of(run["over_time"], "/hits_per_minute"), ElementsAre(0, 30, 36, 0));
  EXPECT_THAT(column_of(run["over_time"], "/damage_by_kind/post"), ElementsAre(0, 2, 3, 0));
  EXPECT_THAT(column_of(run["over_time"], "/spawned"), ElementsAre(0, 0, 3, 3));
  EXPECT_NEAR(run["over_time"][3]["alive"], 1 + 3 + 3 / 2.0, 0.05);
  EXPECT_NEAR(run["over_time"][1]["mean_distance"], 0.25, 0.01);
  EXPECT_THAT(column_of(run["waves"], "/count"), ElementsAre(3, 3));
  EXPECT_NEAR(run["waves"][1]["from"], 11, 0.02);
  EXPECT_THAT(read_text(shell.folder / "t.csv"),
              testing::AllOf(testing::StartsWith("from,to,warm_up,phases,waves,hits,hits_per_"),
                             HasSubstr("\n1,5,0,,,2,30,"), HasSubstr("\n5,10,0,,'=bat,3,36,")));
}

TEST_F(OverTime, AComparisonGivesTheSameDirectlyAndByShards) {
  const std::string compare = "beset compare a.toml --bot still --seeds 2 --set 'spawn.at=[0, 0]' ";
  const Shell::Result whole = shell.run(compare + "--json --time-csv 1.csv");
  const nlohmann::json result = nlohmann::json::parse(whole.out)["results"][0];
  EXPECT_THAT(column_of(result["over_time"], "/metrics/hits/mean"),
              testing::ElementsAre(2, 8, 10, 4));
  EXPECT_EQ(result["waves"][0]["enemy"], "=bat");
  EXPECT_THAT(read_text(shell.folder / "1.csv"), HasSubstr("\na,still,2,10,12,0,,'=bat,4,120,"));
  EXPECT_EQ(shell
                .run(fmt::format("({0} --shard 1/2 && {0} --shard 2/2) >log && beset merge "
                                 "beset-shards --json --time-csv 2.csv && cmp 1.csv 2.csv",
                                 compare))
                .out,
            whole.out);
}

TEST_F(OverTime, OnlyALongRunPrintsItsCourse) {
  EXPECT_THAT(shell.run("beset run a.toml").out, testing::Not(HasSubstr("up to second")));
  const std::string longer =
      " a.toml --set 'wave=[]' --set 'run={seconds=180, warm_up=0, span=60}'";
  EXPECT_THAT(shell.run("beset run --set 'target.path=[[0, 0], [999, 0]]'" + longer).out,
              testing::EndsWith("\nup to second     60 120 180\nhits_per_minute   5   0   0\n"));
  EXPECT_THAT(shell.run("beset compare --bot still --seeds 1 --set 'spawn.at=[0, 0]'" + longer).out,
              HasSubstr("\nup to second   60 120 180\nstill         120 120 120\n"));
}

TEST_F(OverTime, AnExpectationHoldsOverItsOwnSpan) {
  for (const auto& [expect, status, words] : std::vector<std::tuple<std::string, int, const char*>>{
           {"to = 4, hits = { max = 0 }", 0, ""},
           {"from = 4.5, to = 6, hits = { min = 3, max = 3 }", 0, ""},
           {"from = 6.5, damage_by_kind.post = { max = 0 }", 0, ""},
           {"to = 4.5, hits = { max = 0 }", 1, "hits from 0 to 4.5 s of at most 0, but it is 1"},
           {"damage_by_kind.post = { max = 4 }", 1, "by_kind.post of at most 4, but it is 5"},
           {"from = 7, to = 13, hits = { max = 0 }", 1, "cannot be met: the run ends at 12 s"},
           {"from = 5, to = 5, hits = { max = 0 }", 2, "must end after it starts"},
           {"to = 5, jitter = { max = 0 }", 2, "jitter is measured only over a whole run"},
           {"damage_by_kind.pots = { max = 0 }", 2, "the nearest is \"post\""}}) {
    // A span that is named counts its hits within the warm-up too.
    const Shell::Result result = shell.run(
        fmt::format("beset run a.toml --set run.warm_up=4.1 --set 'expect={{{}}}'", expect));
    EXPECT_EQ(result.status, status) << expect;
    EXPECT_THAT(result.err, HasSubstr(words));
  }
  const Shell::Result merged = shell.run(
      "beset merge $(beset compare a.toml --bot still --seeds 1 --shard 1/1 --set 'spawn.at=[0, "
      "0]' "
      "--set 'expect={from = 0.5, to = 2.5, damage_by_kind.post = {max = 3}}' --set run.warm_up=9) "
      "--metric damage_by_kind.post");
  EXPECT_THAT(merged.err, HasSubstr("post from 0.5 to 2.5 s of at most 3, but it is 4"));
  EXPECT_THAT(merged.out, testing::ContainsRegex("still +6\\.0"));
}

TEST_F(OverTime, TuningMeetsAGoalForASpan) {
  const std::string tune =
      "beset tune a.toml --vary target.speed=0.3..2 --seeds 1 --fresh-seeds 1 ";
  const nlohmann::json tuned =
      json_from(tune + "--goal 'hits@10..>=2' --goal 'hits@..9<=0' --json");
  EXPECT_EQ(tuned["met"], true);
  // It must come to the post, 4.2 away, after 9 s and by 11.5 s.
  EXPECT_THAT(tuned["values"]["target.speed"].get<double>(),
              testing::AllOf(testing::Ge(4.2 / 11.5), testing::Le(4.2 / 9)));
  EXPECT_EQ(tuned["goals"][0]["from"], 10);
  EXPECT_THAT(shell.run(tune + "--goal hits@10=2").err, HasSubstr("write a span of time"));
  EXPECT_THAT(shell.run(tune + "--goal hits@10..20=2").err, HasSubstr("the run ends at 12 s"));
}

TEST_F(OverTime, SpansEndWhenThePlayerFalls) {
  const nlohmann::json run = json_from("beset run a.toml --json --set target.health=3");
  EXPECT_THAT(column_of(run["over_time"], "/fallen_share"), testing::ElementsAre(0, 0, 1));
  EXPECT_NEAR(run["over_time"][2]["hits_per_minute"], 60 / 0.2, 30);
}

TEST(Spans, CoverARunWithNoGapOrSliverAndAreCutAtTheWarmUp) {
  for_many_seeds(300, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const auto tenths = [&](float most) { return std::ceil(random.between(0.1F, most)) / 10; };
    const float seconds = tenths(300);
    const float span = tenths(20);
    const float warm_up = tenths(100);
    float end = 0;
    for (const auto [from, to] : lab::cut_into_spans(seconds, span, warm_up)) {
      EXPECT_EQ(from, std::exchange(end, to));
      EXPECT_THAT(to - from, testing::AllOf(testing::Gt(0.099), testing::Lt(span + 0.001)));
      EXPECT_TRUE(to <= warm_up || from >= warm_up);
    }
    EXPECT_EQ(end, seconds);
  });
  for (const float seconds : {70.0F, 600.0F, 601.0F, 1e6F}) {
    EXPECT_THAT(lab::cut_into_spans(seconds, lab::usual_span(seconds), 0).size(),
                testing::AllOf(testing::Ge(10), testing::Le(20)));
  }
}

TEST(Film, AThinnedListIsAnEvenSampleThatEndsWithTheLatest) {
  lab::Thinned<int> list(4);
  for (int item = 1; item <= 13; ++item) {
    list.add(item);
  }
  EXPECT_THAT(list.items(), testing::ElementsAre(4, 8, 12, 13));
}

TEST(Film, CoversALongRunOfALargeHordeAtABoundedSize) {
  const Shell shell;
  // At five frames a second, this would take 600,000 places.
  shell.write("a.toml", R"(format = 1
    world.tick_rate = 5
    enemy.a = { speed = 0 }
    spawn = { enemy = "a", count = 300, layout = "grid", area = { min = [0, 0], max = [36, 36] } }
    target = { bot = "circle", at = [9, 0], center = [0, 0], speed = 3, solid = false }
    run = { seconds = 400, warm_up = 30 })");
  const std::string shard =
      shell.run("cat $(beset compare a.toml --bot circle --seeds 1 --shard 1/1)").out;
  EXPECT_LT(shard.size(), 1000000);
  const nlohmann::json pairing = nlohmann::json::parse(shard)["pairings"][0];
  const nlohmann::json& film = pairing["film"];
  const double frame_seconds = film["frame_seconds"];
  EXPECT_NEAR((film["frames"].get<double>() - 1) * frame_seconds, 400, 1e-6);
  EXPECT_EQ(film["tracks"].size(), 1 + 150);
  // The count beside the replay ends as the run's own does.
  EXPECT_EQ(film["hits"].back()[3], pairing["runs"][0]["hits"]);
  EXPECT_GT(film["hits"].size(), pairing["runs"][0]["hits"]);
  const std::vector<float> moves = film["tracks"].back()["moves"];
  Vec place;
  for (size_t frame = 0; 2 * frame < moves.size(); ++frame) {
    place = place + Vec{moves[2 * frame], moves[2 * frame + 1]} * film["unit"].get<float>();
    const auto angle = static_cast<float>(static_cast<double>(frame) * frame_seconds * 3 / 9);
    ASSERT_LT(length(place - Vec{std::cos(angle), std::sin(angle)} * 9), 0.05) << frame;
  }
}

}  // namespace
}  // namespace beset::test
