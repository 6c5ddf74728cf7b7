#include "support/shell.h"

namespace beset::test {
namespace {

Target add_viewer(Game& game, Vec place) {
  TargetDef def;
  def.position = outer(place);
  def.has_view = 1;
  def.view_min = {-8, -5, 0};
  def.view_max = {8, 5, 0};
  Target target{};
  require(game.world.add_target(def, &target));
  return target;
}

bool is_in_view(Vec viewer, Vec place) {
  return box_about(viewer, {8, 5}).squared_distance_to(place) < 0.249F;
}

std::vector<Vec> places_round(Game& game, Target target, beset_side side, Range distance = {},
                              size_t most = 30) {
  PlacesDef def;
  def.target = target;
  def.side = side;
  def.distance = distance;
  std::vector<Vec3> given(most);
  uint32_t count = 0;
  require(game.world.find_places(def, given, &count));
  std::vector<Vec> places(count);
  std::ranges::transform(std::span(given).first(count), places.begin(), inner);
  return places;
}

TEST(Places, AreFreeOutOfEveryViewAndLeadToTheTarget) {
  size_t found = 0;
  for_many_seeds(16, [&](uint64_t seed) {
    internal::Random random = draws(seed);
    Game game(room(22) +
              "wall.line = [[-20, 7], [-5, 7], [-5, 20], [-20, 20], [-20, 7]]\n[enemy.grunt]");
    add_random_walls(game, random, 8);
    const Vec other = draw_in(random, 15);
    if (wall_distance_oracle(game.world, {}) < 1) {
      return;
    }
    const Target target = add_viewer(game, {});
    const Target second_player = add_viewer(game, other);
    game.spawn(places_round(game, target, BESET_SIDE_AROUND, {6, 20}, 12));
    game.spawn(places_round(game, target, BESET_SIDE_AROUND, {6, 20}, 12));
    for (const Vec place : game.positions()) {
      EXPECT_GE(wall_distance_oracle(game.world, place), 0.499);
      EXPECT_FALSE(is_in_view({}, place) || is_in_view(other, place)) << place;
    }
    EXPECT_THAT(game.overlaps(), testing::Each(0));
    found += game.world.enemy_count();
    require(game.world.remove_target(second_player));
    game.run_until(40 * second, [&] {
      for (const Event& touch : game.events_of(BESET_EVENT_TOUCH)) {
        require(game.world.remove({&touch.enemy, 1}));
      }
      return game.world.enemy_count() == 0;
    });
    EXPECT_THAT(game.positions(), testing::IsEmpty());
  });
  EXPECT_GT(found, 200);
}

TEST(Places, AreAheadOrBehindIn2DAnd3D) {
  for (const char* world : {"", "world.dimensions = 3\n"}) {
    Game game(std::string(world) + "[enemy.grunt]");
    const Target target = game.add_target({0, -1});
    game.run_moving(target, {0, 6}, 10);
    for (const auto& [side, sign] : {std::pair(BESET_SIDE_AHEAD, 1.0F), {BESET_SIDE_BEHIND, -1}}) {
      const std::vector<Vec> places = places_round(game, target, side);
      EXPECT_EQ(places.size(), 30);
      for (const Vec place : places) {
        EXPECT_GE(sign * place.y / length(place), 0.5F);
        EXPECT_NEAR(length(place), 23, 2.6);
      }
    }
  }
}

TEST(Places, ADoorCountsAsSoonAsItMoves) {
  Game game("wall.line = [[3, 1], [3, 3], [-3, 3], [-3, -3], [3, -3], [3, -1]]\n[enemy.grunt]");
  const Target target = game.add_target({});
  EXPECT_EQ(places_round(game, target, BESET_SIDE_BEHIND, {8, 20}).size(), 30);
  game.add_wall(BESET_SHAPE_LINE, {{3, -1}, {3, 1}});
  EXPECT_THAT(places_round(game, target, BESET_SIDE_BEHIND, {8, 20}), testing::IsEmpty());
}

TEST(Waves, KeepTheirTimetableAndShareThePlayers) {
  Game game(
      "wave = { enemy = 'post', count = 4, start = 1, every = 2, end = 5 }\nenemy.post.speed = 0");
  add_viewer(game, {-100, 0});
  add_viewer(game, {100, 0});
  std::vector<uint64_t> ticks;
  game.run(9 * second, [&] {
    if (const std::vector<Event> spawns = game.events_of(BESET_EVENT_SPAWN); !spawns.empty()) {
      ticks.push_back(spawns[0].tick);
    }
  });
  EXPECT_EQ(ticks, (std::vector<uint64_t>{61, 181, 301}));
  EXPECT_EQ(game.world.enemy_count(), 12);
  EXPECT_EQ(std::ranges::count_if(game.positions(), [](Vec place) { return place.x > 0; }), 6);
}

TEST(Waves, FollowTheirRuleForACapOrAFullWorld) {
  for (const auto& [world, cap] : {std::pair("", 10), {"world.capacity = 10\n", 0}}) {
    for (const auto& [rule, exits, refilled] :
         {std::tuple("skip", 0U, 5U), {"wait", 0, 10}, {"replace", 6, 5}}) {
      Game game(
          fmt::format("{}wave = {{ enemy = 'post', count = 4, every = 1, end = 3, cap = {}, "
                      "when_full = '{}' }}\n"
                      "enemy.post.speed = 0",
                      world, cap, rule));
      add_viewer(game, {});
      size_t gone = 0;
      game.run(5 * second, [&] { gone += game.events_of(BESET_EVENT_EXIT).size(); });
      EXPECT_EQ(game.world.enemy_count(), 10);
      EXPECT_EQ(gone, exits) << rule;
      const std::vector<Enemy> all = game.enemies();
      require(game.world.remove(std::span(all).first(5)));
      game.run(second);
      EXPECT_EQ(game.world.enemy_count(), refilled) << rule;
    }
  }
}

TEST(Waves, ALargeOneComesWholeAndAFaultNamesItsLine) {
  Game game("wave = { enemy = 'grunt', count = 1000, distance = [20, 60] }\n[enemy.grunt]");
  game.add_target({});
  game.run(second);
  EXPECT_EQ(game.world.enemy_count(), 1000);
  expect_refused(game.world.reload("format = 1\n[enemy.grunt]\n[[wave]]\nenemy = 'grunts'", "a"),
                 BESET_BAD_TEXT, "a:4:");
}

TEST(Waves, KeepTheirTimesThroughAChangeOfTickRateAndFitASmallArena) {
  const std::string text = room(10) + "wave = { enemy = 'grunt', start = 3 }\n[enemy.grunt]";
  for (const auto& [seconds, rate] : {std::pair(2, 30), {4, 120}}) {
    Game game(text);
    game.add_target({});
    game.run(seconds * second);
    require(game.world.reload(fmt::format("format = 1\nworld.tick_rate = {}\n{}", rate, text)));
    game.run(4 * rate);
    EXPECT_EQ(game.world.enemy_count(), 1) << rate;
  }
}

TEST(Waves, NeverReplaceThoseAtAPlayerWithNoView) {
  Game game(
      "wave = { enemy = 'grunt', count = 5, cap = 5, every = 15, when_full = 'replace' "
      "}\n[enemy.grunt]");
  game.add_target({});
  game.run(16 * second);
  EXPECT_LT(game.farthest_from({}), 3);
}

TEST(Waves, CheckWarnsOfThoseThatCannotCome) {
  const Shell shell;
  for (const auto& [change, words] : {std::pair("wave.0.target=plyer", "no target is of the kind"),
                                      {"wave.0.distance=3", "has no place"}}) {
    EXPECT_THAT(shell.run(std::string("beset check scenarios/survivors.toml --set ") + change).out,
                HasSubstr(words));
  }
  EXPECT_THAT(shell.run("beset check scenarios/brawl.toml --set target.tokens=1").out,
              HasSubstr("more tokens than any"));
}

TEST(Waves, CheckSaysOnceThatAGamesFileHasNoTarget) {
  const Shell shell;
  shell.write("game.toml", "format = 1\n[enemy.a]\n[[wave]]\nenemy = 'a'\n[[wave]]\nenemy = 'a'");
  const std::string said = shell.run("beset check game.toml 2>&1").out;
  EXPECT_THAT(said, HasSubstr("waves come only in a game"));
  EXPECT_EQ(said.find("waves come only"), said.rfind("waves come only"));
}

TEST(Leashes, KeepAHordeWithAFasterRunnerAndNeverShow) {
  const auto touches_with = [](float leash) {
    Game game(fmt::format("enemy.grunt = {{ leash = {} }}", leash));
    const Target runner = add_viewer(game, {});
    game.spawn(block({-14, -4}, 5, 30));
    size_t touches = 0;
    game.run_moving(runner, {6, 0}, 30 * second, [&] {
      const Vec at{static_cast<float>(game.world.tick()) / 10, 0};
      touches += game.events_of(BESET_EVENT_TOUCH).size();
      for (const Event& event : game.events_of(BESET_EVENT_LEASH)) {
        const Vec place = game.positions(0)[event.enemy.slot];
        EXPECT_GT(place.x, at.x);
        EXPECT_FALSE(is_in_view(at, place));
      }
      EXPECT_TRUE(leash == 0 || game.farthest_from(at) < leash + 2);
    });
    return touches;
  };
  EXPECT_EQ(touches_with(0), 0);
  EXPECT_GT(touches_with(20), 10);
}

}  // namespace
}  // namespace beset::test
