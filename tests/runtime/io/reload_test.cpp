#include <fmt/ranges.h>

#include "replay/busy_game.h"
#include "support/support.h"

namespace beset::test {
namespace {

Status reload(Game& game, const std::string& text) {
  return game.world.reload("format = 1\n" + text, "edit");
}

std::vector<Wall> all_walls(const Game& game) {
  std::vector<Wall> walls(8);
  uint32_t count = 0;
  require(game.world.list_walls(walls, &count));
  walls.resize(count);
  return walls;
}

TEST(Reload, TheSameTextChangesNoMove) {
  const std::string text = read_text(source_file("scenarios/horde_shooter.toml"));
  const auto places_after = [&](bool reloads) {
    lab::Play play(lab::read_scenario(text, "roster"));
    for (int tick = 1; tick <= 8 * second; ++tick) {
      play.step();
      require(reloads && tick % 50 == 0 ? play.world().reload(text) : Status());
    }
    Game game;
    game.world = std::move(play.world());
    return game.positions();
  };
  EXPECT_EQ(places_after(true), places_after(false));
}

TEST(Reload, MatchesKindsAndStatesByNameAndKeepsPlacesAndHandles) {
  Game game(
      "enemy.dropped = {}\n[enemy.wolf]\nstate.a.speed = 0\nstate.b.speed = 0\nstate.c.speed = 0");
  game.add_target({900, 0});
  game.spawn({{0, 9}});
  const std::vector<Enemy> wolves = game.spawn({{}, {0, 3}}, 1);
  require(game.world.set_state({wolves.data(), 1}, 2));
  game.run(1);
  const std::vector<Vec> before = game.positions();
  require(reload(game,
                 "enemy.added.hunts = 'cheese'\n[enemy.WOLF]\nradius = 1\nstart = "
                 "'d'\nstate.c.speed = 5\nstate.d.speed = 1"));
  EXPECT_EQ(game.positions(), before);
  EXPECT_TRUE(game.world.alive(wolves[0]) && game.world.alive(wolves[1]));
  EXPECT_EQ(game.states(), (std::vector<State>{0, 0, 1}));
  EXPECT_EQ(game.radii(), (std::vector<float>{0.5F, 1, 1}));
  Kind added = 0;
  require(game.world.find_kind("added", &added));
  EXPECT_EQ(added, 2);
  game.run(second);
  for (size_t index = 0; const float speed : {3.0F, 5.0F, 1.0F}) {
    EXPECT_NEAR(length(game.velocities()[index++]), speed, 0.01);
  }
}

TEST(Reload, ReplacesTheTextsWallsWhereTheOriginNowIsAndKeepsTheGames) {
  const auto circles = [](int second_x) {
    return fmt::format(
        "wall = [{{ circle = {{ center = [0, 0], radius = 1 }} }}, {{ circle = {{ center = [{}, "
        "0], radius = 1 }} }}]\n"
        "[enemy.grunt]",
        second_x);
  };
  Game game(circles(10));
  game.add_wall(BESET_SHAPE_CIRCLE, {{20, 0}}, 1);
  require(game.world.shift({100, 0, 0}));
  const std::vector<Wall> before = all_walls(game);
  require(reload(game, circles(30)));
  for (const auto& [x, is_solid] :
       {std::pair(100.0F, true), {110, false}, {120, true}, {130, true}}) {
    EXPECT_EQ(wall_distance_oracle(game.world, {x, 0}) < 0, is_solid) << x;
  }
  WallDef def;
  EXPECT_TRUE(game.world.get_wall(before[0], def) && game.world.get_wall(before[2], def));
  EXPECT_EQ(game.world.get_wall(before[1], def).code(), BESET_STALE_HANDLE);
}

std::string sleeper(const std::vector<std::string>& transitions) {
  return fmt::format(
      "[enemy.cat]\nsteer = 'wander'\nstate.idle.next = [{}]\nstate.a = {{}}\nstate.b = {{}}\n"
      "state.c = {{}}\nstate.d = {{}}",
      fmt::join(transitions, ", "));
}

// In each order, also with a timer added or dropped, all goes as it would with no reload.
TEST(Reload, SignalsAndTimersKeepToTheirTransitions) {
  std::vector<std::string> ways{
      "{ after = 0.5, to = 'a' }", "{ signal = 'later', after = 0.2, to = 'b' }",
      "{ signal = 'now', to = 'c' }", "{ when = 'has_target', after = 9, to = 'd' }"};
  const auto history = [first = sleeper(ways)](const std::string& second_text) {
    Game game(first);
    const std::vector<Enemy> cats = game.spawn(block({}, 3, 3, 20));
    game.run(5);
    require(game.world.signal({&cats[1], 1}, "later"));
    game.run(5);
    require(game.world.signal({&cats[2], 1}, "now"));
    require(second_text.empty() ? Status() : reload(game, second_text));
    std::vector<std::pair<std::vector<State>, std::vector<Vec>>> ticks;
    game.run(25, [&] { ticks.emplace_back(game.states(), game.positions()); });
    return ticks;
  };
  const auto expected = history("");
  EXPECT_EQ(expected.back().first, (std::vector<State>{1, 2, 3}));
  EXPECT_TRUE(history(sleeper({ways[2], ways[1], ways[0]})) == expected);
  EXPECT_TRUE(history(sleeper({"{ after = 7, to = 'd' }", ways[3], ways[2], ways[1], ways[0]})) ==
              expected);
  while (std::ranges::next_permutation(ways).found) {
    EXPECT_TRUE(history(sleeper(ways)) == expected) << sleeper(ways);
  }
}

TEST(Reload, ANewTickRateKeepsTheSecondsOfTimersAndEffects) {
  for (const int rate : {20, 240}) {
    const std::string text = sleeper({"{ after = 3, to = 'a' }"});
    Game game(text);
    const std::vector<Enemy> cats = game.spawn(block({}, 2, 2, 20));
    require(game.world.slow({&cats[1], 1}, 0.5F, 4));
    game.run(2 * second);
    require(reload(game, fmt::format("world.tick_rate = {}\n", rate) + text));
    EXPECT_NEAR(game.run_until(9 * rate, [&] { return game.states()[0] != 0; }), rate, rate / 20.0);
    EXPECT_NEAR(game.run_until(9 * rate, [&] { return game.count_with(BESET_FLAG_SLOWED) == 0; }),
                rate, rate / 20.0);
  }
}

TEST(Reload, AnEditedWaveDoesNotTakeOverTheDebtOfItsTwin) {
  const std::string small = "{ enemy = 'grunt', count = 5, side = 'ahead', cap = 900 }";
  Game game("wave = [{ enemy = 'grunt', count = 500, cap = 1, when_full = 'wait' }, " + small +
            "]\n[enemy.grunt]");
  game.add_target({});
  game.run(second);
  const uint32_t before = game.world.enemy_count();
  require(reload(game,
                 "wave = { enemy = 'grunt', count = 5, side = 'ahead', cap = 800 }\n"
                 "[enemy.grunt]"));
  game.run(second);
  EXPECT_EQ(game.world.enemy_count(), before);
}

TEST(Reload, ASignalIsNotTakenForAnotherInTheStateThatReplacesALostOne) {
  Game game(sleeper({"{ signal = 'hiss', to = 'a' }"}));
  game.spawn({{}});
  require(game.world.signal_all("hiss"));
  require(
      reload(game, "[enemy.cat]\nstate.new.next = { signal = 'purr', to = 'a' }\nstate.a = {}"));
  game.run(1);
  EXPECT_EQ(game.states()[0], 0);
}

TEST(Reload, TransitionsThatTheGameReordersKeepTheirSignalsToo) {
  Game game(sleeper({"{ signal = 'hiss', to = 'a' }", "{ signal = 'purr', to = 'b' }"}));
  game.spawn({{}});
  require(game.world.signal_all("hiss"));
  std::array<TransitionDef, 2> ways;
  uint32_t count = 0;
  require(game.world.get_transitions(0, 0, ways, &count));
  std::swap(ways[0], ways[1]);
  require(game.world.set_transitions(0, 0, ways));
  game.run(1);
  EXPECT_EQ(game.states()[0], 1);
}

const std::string great_wave = "{ enemy = 'grunt', count = 1000, distance = [20, 90] }";

// Only 128 come in a tick, so after one it still owes the rest.
uint32_t enemies_after(const std::function<void(Game&)>& change) {
  Game game(fmt::format("wave = [{}]\n[enemy.grunt]", great_wave));
  game.add_target({});
  game.run(1);
  change(game);
  game.run(second);
  return game.world.enemy_count();
}

TEST(Reload, AWaveStillOwesWhatItDidWhenItIsSetAgainEditedOrMoved) {
  const auto set_again = [](const std::function<void(std::vector<WaveDef>&)>& edit) {
    return enemies_after([&](Game& game) {
      std::vector<WaveDef> waves(1);
      uint32_t count = 0;
      require(game.world.get_waves(waves, &count));
      edit(waves);
      require(game.world.set_waves(waves));
    });
  };
  WaveDef late;
  late.start = 99;
  EXPECT_EQ(set_again([](auto&) {}), 1000);
  EXPECT_EQ(set_again([](auto& waves) { waves[0].cap = 5000; }), 1000);
  EXPECT_EQ(set_again([&](auto& waves) { waves.insert(waves.begin(), late); }), 1000);
  EXPECT_EQ(set_again([&](auto& waves) { waves[0] = late; }), 128);
  EXPECT_EQ(
      enemies_after([](Game& game) {
        require(reload(game, fmt::format("wave = [{{ enemy = 'grunt', start = 99, cap = 1 }}, "
                                         "{}]\n[enemy.grunt]",
                                         great_wave)));
      }),
      1000);
}

// Steering and transitions are left out, since setting those starts a state afresh.
void set_all_to_what_it_is(World& world) {
  WorldDef settings;
  require(world.get(settings));
  require(world.set(settings));
  uint32_t count = 0;
  for (Kind kind = 0; kind < world.kind_count(); ++kind) {
    KindDef def;
    require(world.get_kind(kind, def));
    require(world.set_kind(kind, def));
    std::array<Hunt, 8> hunts{};
    require(world.get_hunts(kind, hunts, &count));
    require(world.set_hunts(kind, std::span(hunts).first(count)));
    for (State state = 0; state < world.state_count(kind); ++state) {
      StateDef own;
      require(world.get_state(kind, state, own));
      require(world.set_state(kind, state, own));
    }
  }
  std::array<WaveDef, 2> waves;
  require(world.get_waves(waves, &count));
  require(world.set_waves(waves));
  for (uint32_t slot = 0; slot < 3; ++slot) {
    TargetDef target;
    require(world.get_target({slot, 1}, target));
    require(world.set_target(Target{slot, 1}, target));
  }
}

TEST(Reload, SettingWhatWasJustGotChangesNoMove) {
  for (const uint32_t dimensions : {2U, 3U}) {
    std::array<Game, 2> games;
    for (Game& game : games) {
      game.world = start_busy_game(dimensions);
      while (game.world.tick() < 300) {
        meddle(game.world);
        if (&game == games.data() && game.world.tick() % 7 == 1) {
          set_all_to_what_it_is(game.world);
        }
        game.run(1);
      }
    }
    EXPECT_TRUE(games[0].positions() == games[1].positions()) << dimensions;
  }
}

TEST(Reload, BadTextChangesNothing) {
  Game game;
  game.spawn({{}});
  const uint64_t before = game.world.hash();
  expect_refused(
      reload(game, "wall.line = [[0, 0], [1, 1]]\nenemy.grunt.speed = 9\nenemy.b.sped = 1"),
      BESET_BAD_TEXT, "edit:4:");
  expect_refused(reload(game, "world.dimensions = 3"), BESET_BAD_TEXT, "cannot change");
  EXPECT_EQ(game.world.hash(), before);
}

}  // namespace
}  // namespace beset::test
