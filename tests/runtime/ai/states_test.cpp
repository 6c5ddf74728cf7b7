#include "support/support.h"

namespace beset::test {
namespace {

// A kind that stands in state 0 until `next` takes it to state 1.
std::string two_states(const std::string& next, const std::string& steer = "",
                       const std::string& back = "") {
  return fmt::format(
      "[enemy.grunt]\nhunts = ['berry', 'player']\nstate.first = {{ steer = [{}], next = [{{ {}, "
      "to = 'second' }}] }}\n"
      "state.second = {{ steer = [], next = [{}] }}\n",
      steer, next, back);
}

bool has_changed(const Game& game) { return game.states()[0] == 1; }

TEST(States, SurroundUntilCloseThenSeekAtItsOwnSpeedWithAnEvent) {
  Game game(R"([enemy.wolf]
    start = "stalk"
    state.pounce = { speed = 7 }
    state.stalk = { steer = "surround", next = { nearer = 6, to = "pounce" } })");
  const Target target = game.add_target({});
  const Enemy enemy = game.spawn({{20, 0}})[0];
  EXPECT_EQ(game.states()[0], 1);
  game.run_until(30 * second, [&] { return game.states()[0] == 0; });
  EXPECT_NEAR(length(game.positions(0)[0]), 5.97, 0.03);
  const std::vector<Event> events = game.events_of(BESET_EVENT_STATE);
  ASSERT_EQ(events.size(), 1);
  EXPECT_EQ(
      std::tuple(events[0].enemy.slot, events[0].previous_state, events[0].state, events[0].tick),
      std::tuple(enemy.slot, 1, 0, game.world.tick()));
  EXPECT_TRUE(same(events[0].target, target));
  game.run(second / 4);
  EXPECT_NEAR(game.fastest(), 7, 0.01);
}

TEST(States, EachConditionHoldsWhenItShouldAndNotBefore) {
  struct Case {
    const char* condition;
    Vec before;  // where the player is, or zero for nowhere
    Vec after;
  };
  for (const auto& [condition, before, after] :
       std::vector<Case>{{"nearer = 5", {-4.9F, 10}, {-5.1F, 10}},
                         {"farther = 5", {-5.1F, 10}, {-4.9F, 10}},
                         {"farther = 5", {-5.1F, 10}, {}},
                         {"when = 'no_target'", {1, 1}, {}},
                         {"when = 'has_target'", {}, {1, 1}},
                         {"when = 'in_sight'", {5, 10}, {5, -15}},
                         {"when = 'out_of_sight'", {5, -15}, {5, 10}},
                         {"when = 'in_zone'", {-3, -0.1F}, {-3, 0.1F}},
                         {"when = 'out_of_zone'", {-3, -0.9F}, {-3, -1.1F}},
                         {"when = 'in_reach'", {-8.9F, 10}, {-8.96F, 10}},
                         {"when = 'in_sight', nearer = 20", {5, 10}, {-3, 10}}}) {
    Game game(room(20) + "wall.box = { min = [0, 5], max = [1, 15] }\n" + two_states(condition));
    const Target target = game.add_target(before, "player", false);
    require(game.world.set_target_active(target, before != Vec{}));
    game.spawn({{-10, 10}});
    game.run(second);
    EXPECT_FALSE(has_changed(game)) << condition;
    require(game.world.teleport_target(target, outer(after)));
    require(game.world.set_target_active(target, after != Vec{}));
    game.run(std::string_view(condition).find("sight") != std::string_view::npos ? 8 : 1);
    EXPECT_TRUE(has_changed(game)) << condition;
  }
}

TEST(States, TimeArrivalFormingAndTheTargetsKind) {
  const auto ticks_for = [](const char* next, const char* steer) {
    Game game(two_states(next, steer));
    game.add_target({});
    game.spawn({{10, 0}});
    game.run(10);
    game.add_target({}, "berry");
    return 10 + game.run_until(20 * second, [&] { return has_changed(game); });
  };
  EXPECT_EQ(ticks_for("after = 2", ""), 2 * second);
  EXPECT_EQ(ticks_for("target = 'berry'", ""), 11);
  EXPECT_NEAR(ticks_for("when = 'arrived'", "'seek'"), 3 * second, 8);
  const int formed = ticks_for("when = 'formed'", "'ring'");
  EXPECT_NEAR(formed, 1.4 * second, 0.2 * second);
  EXPECT_EQ(ticks_for("when = 'formed', after = 3", "'ring'"), formed + 3 * second);
}

TEST(States, AMarginStopsFlickerAtASightDistance) {
  Game game(two_states("nearer = 10", "", "{ farther = 10, to = 'first' }"));
  const Target target = game.add_target({9, 0});
  game.spawn({{}});
  size_t changes = 0;
  game.run(2 * second, [&] {
    changes += game.events_of(BESET_EVENT_STATE).size();
    require(game.world.move_target(target, {game.world.tick() % 2 == 0 ? 9.5F : 10.9F, 0, 0}));
  });
  EXPECT_EQ(changes, 1);
  require(game.world.move_target(target, {11.1F, 0, 0}));
  game.run(1);
  EXPECT_FALSE(has_changed(game));
}

TEST(States, TheFirstTransitionThatHoldsWinsAndOnlyOneATick) {
  Game game(R"([enemy.grunt.state]
    a.next = [{ after = 9, to = "b" }, { to = "c" }, { to = "b" }]
    b = {}
    c.next = { to = "b" })");
  game.spawn({{}});
  game.run(1);
  EXPECT_EQ(game.states()[0], 2);
  game.run(1);
  EXPECT_EQ(game.states()[0], 1);
}

TEST(States, ASignalReachesAnEnemyAGroupOrAllAndLastsOneTick) {
  Game game(two_states("signal = 'alarm'", "", "{ after = 0.5, to = 'first' }"));
  const std::vector<Enemy> enemies = game.spawn(block({}, 3, 3));
  require(game.world.set_group({&enemies[1], 2}, 4));
  require(game.world.signal({enemies.data(), 1}, "Alarm"));
  game.run(1);
  EXPECT_THAT(game.states(), testing::ElementsAre(1, 0, 0));
  require(game.world.signal_all("alarm"));
  game.run(1);
  EXPECT_THAT(game.states(), testing::Each(1));
  game.run(second);
  EXPECT_THAT(game.states(), testing::Each(0));
  require(game.world.signal_group(4, "alarm"));
  game.run(1);
  EXPECT_THAT(game.states(), testing::ElementsAre(0, 1, 1));
  expect_refused(game.world.signal_all("alram"), BESET_NOT_FOUND, "the nearest is \"alarm\"");
}

TEST(States, WithASignalAfterIsADelay) {
  Game game(two_states("signal = 'go', after = [0.5, 1]"));
  game.spawn(block({}, 10, 100));
  game.run(2 * second);
  require(game.world.signal_all("go"));
  game.run(second / 2);
  EXPECT_THAT(game.states(), testing::Each(0));
  game.run(second / 4);
  EXPECT_NEAR(static_cast<double>(std::ranges::count(game.states(), 1)), 50, 15);
  game.run(second / 4 + 1);
  EXPECT_THAT(game.states(), testing::Each(1));
}

TEST(States, CanBeBuiltReadAndOrderedThroughTheApi) {
  Game game;
  World& world = game.world;
  game.add_target({50, 0});
  const std::vector<Enemy> enemies = game.spawn(block({}, 1, 2, 5));
  StateDef def;
  def.name = "run.away";
  def.speed = 5;
  State state = 0;
  require(world.add_state(0, def, &state));
  require(world.set_steering(0, state, std::array{"flee"}));
  require(world.set_parameter_list(0, "run.away.flee.within", std::array{90.0F, 100.0F}));
  std::array<TransitionDef, 1> ways;
  ways[0].after = {1, 1};
  ways[0].target = "player";
  require(world.set_transitions(0, state, ways));

  require(world.set_state({enemies.data(), 1}, state));
  game.run(second / 2);
  EXPECT_NEAR(game.velocities()[0].x, -5, 0.01);
  EXPECT_NEAR(game.velocities()[1].x, 3, 0.02);
  game.run(second);
  EXPECT_THAT(game.states(), testing::Each(0));

  std::array<TransitionDef, 2> read;
  uint32_t count = 0;
  require(world.get_transitions(0, state, read, &count));
  EXPECT_EQ(std::tuple(count, read[0].after.low, std::string(read[0].target), read[0].signal),
            std::tuple(1, 1, "player", nullptr));
  float middle = 0;
  require(world.get_parameter(0, "1.0.within", &middle));
  EXPECT_EQ(middle, 95);

  expect_refused(world.add_state(0, def), BESET_INVALID_ARGUMENT, "already has a state");
  expect_refused(world.set_state(enemies, 2), BESET_NOT_FOUND, "no state 2");
  expect_refused(world.set_state(std::array{enemies[0], Enemy{}}, 1), BESET_STALE_HANDLE, "enemy");
  expect_refused(world.set_parameter_list(0, "1.flee.within", std::array{3.0F, 2.0F}),
                 BESET_INVALID_ARGUMENT, "low end first");
  ways[0].to = 9;
  expect_refused(world.set_transitions(0, 0, ways), BESET_NOT_FOUND, "no state 9");
  game.run(1);
  EXPECT_THAT(game.states(), testing::Each(0));
}

TEST(States, AFrameKeepsAChangeOfEveryEnemyOnEveryTickInOrder) {
  Game game("world.capacity = 500\n" + two_states("when = 'always'", "", "{ to = 'first' }"));
  game.spawn(block({}, 25, 500));
  require(game.world.advance(8.0 / second));
  const std::vector<Event> events = game.events_of(BESET_EVENT_STATE);
  ASSERT_EQ(events.size(), 4000);
  for (uint32_t index = 0; index < events.size(); ++index) {
    ASSERT_EQ(std::pair(events[index].tick, events[index].enemy.slot),
              std::pair(uint64_t{index / 500 + 1}, index % 500));
  }
}

}  // namespace
}  // namespace beset::test
