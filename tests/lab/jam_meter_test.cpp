#include "support/support.h"

namespace beset::test {
namespace {

// A door 1.2 wide, with `more` beyond it.
std::string door_text(int count, const std::string& more = "") {
  return fmt::format(R"(format = 1
    run.seconds = 40
    world.bounds = {{ min = [-20, -10], max = [30, 10] }}
    wall = [{{ box = {{ min = [0, -10], max = [1, -0.6] }} }}, {{ box = {{ min = [0, 0.6], max = [1, 10] }} }}]
    enemy.grunt = {{}}
    spawn = {{ enemy = "grunt", count = {}, area = {{ min = [-12, -5], max = [-4, 5] }} }}
    target = [{{ at = [20, 0] }}{}])",
                     count, more);
}

TEST(JamMeter, CountsThoseStuckBehindAPetButNotThoseInAPile) {
  EXPECT_EQ(play_text(door_text(30)).stuck_share, 0);
  // They mill about at the door, so at any one time some have lately left their spots.
  constexpr int seeds = 24;
  double sum = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    lab::Play play(lab::read_scenario(door_text(5, ", { kind = 'pet', at = [0.5, 0] }"), "door",
                                      {fmt::format("world.seed = {}", seed)}));
    sum += lab::measure(play).stuck_share.value_or(0);
  }
  EXPECT_GT(sum / seeds, 0.5);
}

TEST(JamMeter, FindsAQueueLateAtItsDoorAndALoneEnemyOnTime) {
  for (const int count : {1, 40}) {
    lab::Play play(lab::read_scenario(door_text(count), "door"));
    lab::JamMeter jams(play);
    lab::measure(play, [&] { jams.observe(); });
    lab::Play again(play.scenario());
    const lab::JamMeter::Lateness late = jams.against_free_run(again);
    EXPECT_EQ(late.arrived_share, 1);
    // About two pass in a second.
    EXPECT_NEAR(late.mean.value_or(-9), count == 1 ? 0 : 8, count == 1 ? 0.01 : 3);
    EXPECT_NEAR(late.p99.value_or(-9), count == 1 ? 0 : 16, count == 1 ? 0.01 : 5);
    EXPECT_EQ(jams.delays().empty(), count == 1);
    for (const auto& [cell, seconds] : jams.delays()) {
      EXPECT_TRUE(seconds < 1 || (cell[0] <= 0 && cell[0] > -9)) << cell[0];
    }
  }
}

}  // namespace
}  // namespace beset::test
