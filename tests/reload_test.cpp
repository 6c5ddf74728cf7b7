#include "support.h"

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
