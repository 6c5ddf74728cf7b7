// How the hunters of a player who is spared behave.
#include "support/slabs.h"
#include "support/support.h"

namespace beset::test {
namespace {

void ask_for(Game& game, float hits_per_minute) {
  DirectorDef def;
  def.hits_per_minute = hits_per_minute;
  require(game.world.set_director(def));
}

// What an onlooker sees of them.
struct Prowl {
  float nearest = 1e9F;
  double idle_share = 0;      // of their seconds, in which they got under a radius from the start
  double jerks_a_second = 0;  // for each: turns of over 90 degrees within a tenth of a second
  int holding_at_the_end = 0;
};

Prowl watch_prowl(Game& game, Vec player, int seconds) {
  Prowl prowl;
  const size_t count = game.world.enemy_count();
  const double share = 1.0 / static_cast<double>(count) / seconds;
  std::vector<Vec> velocities = game.velocities();
  for (int done = 0; done < seconds; ++done) {
    const std::vector<Vec> starts = game.positions();
    std::vector<float> strayed(count);
    for (int tenth = 0; tenth < 10; ++tenth) {
      game.run(second / 10);
      const std::vector<Vec> places = game.positions();
      const std::vector<Vec> before = std::exchange(velocities, game.velocities());
      for (size_t index = 0; index < count; ++index) {
        strayed[index] = std::max(strayed[index], length(places[index] - starts[index]));
        prowl.jerks_a_second += dot(before[index], velocities[index]) < 0 ? share : 0;
      }
      prowl.nearest = std::min(prowl.nearest, game.nearest_to(player));
    }
    prowl.idle_share += share * static_cast<double>(std::ranges::count_if(
                                    strayed, [](float far) { return far < 0.5F; }));
  }
  prowl.holding_at_the_end = game.count_with(BESET_FLAG_HOLDING_BACK);
  return prowl;
}

struct HoldScene {
  const char* name;
  std::string text;
  Vec player;
  std::vector<Vec> horde;
  bool has_gallery = false;
};

std::vector<HoldScene> hold_scenes() {
  const std::string grunt = "[enemy.grunt]\nspeed = 3.5\n";
  const std::string corridor =
      "wall = [{ line = [[-20, 2], [20, 2]] }, { line = [[-20, -2], [20, -2]] }]\n";
  const std::string pillars =
      "wall = [{ box = { min = [2, 2], max = [5, 5] } }, { box = { min = [-6, -1], max = [-3, 3] } "
      "},"
      " { line = [[-4, -4], [4, -4], [4, -8]] }]\n";
  return {{"open", grunt, {}, block({5, 5}, 6, 30)},
          {"corner", room(20) + grunt, {19, 19}, block({8, 8}, 6, 30)},
          {"dead end", room(20) + corridor + grunt, {19, 0}, block({5, -1.1F}, 8, 24)},
          {"pillars", room(20) + pillars + grunt, {}, block({-3, 7}, 6, 30)},
          {"gallery", grunt, {-5, 4, 3}, block({-3, -4, 3}, 6, 24), true},
          {"space", "world.dimensions = 3\n" + grunt, {}, block({5, 5, 2}, 6, 30)},
          {"pile", grunt, {}, block({-11, 3}, 20, 400)}};
}

TEST(HoldingBack, OpensAPileAndKeepsItMovingCalmlyAtADistance) {
  for (const HoldScene& scene : hold_scenes()) {
    SCOPED_TRACE(scene.name);
    Game game(scene.text);
    if (scene.has_gallery) {
      require(game.world.add_surface(hall_with_gallery().def()));
    }
    game.spawn(scene.horde);
    game.add_target(scene.player);
    game.run(6 * second);
    ask_for(game, 0);
    game.run(second);
    EXPECT_GT(game.nearest_to(scene.player), 1.2);
    game.run(2 * second);
    const Prowl prowl = watch_prowl(game, scene.player, 8);
    EXPECT_GT(prowl.nearest, 2.5);
    EXPECT_LT(prowl.idle_share, 0.03);
    EXPECT_LT(prowl.jerks_a_second, 0.25);
    EXPECT_GT(prowl.holding_at_the_end, 0.8 * game.world.enemy_count());
    ask_for(game, 1000);
    EXPECT_LT(game.run_until(6 * second, [&] { return game.nearest_to(scene.player) < 1.1; }),
              6 * second);
    EXPECT_EQ(game.count_with(BESET_FLAG_HOLDING_BACK), 0);
  }
}

TEST(HoldingBack, ALargeBodyThatIsShutInLeavesAStillPlayerAlone) {
  const lab::Metrics metrics = play_text(R"(format = 1
director.hits_per_minute = 0
enemy.ogre = { radius = 1.4, speed = 2.2 }
spawn = [{ enemy = "ogre", count = 1, area = { min = [9, 5], max = [12, 9] } }]
target = [{ at = [7, 7], bot = "still" }]
run.seconds = 130
[[wall]]
tiles = { tile_size = 2, rows = ["###.####", "#......#", "#......#", "#.......", "#......#",
  "#......#", "###.####"] }
)");
  EXPECT_EQ(metrics.hits_per_minute, 0);
}

TEST(HoldingBack, ThoseUnderThePlayerTakeTheStairs) {
  Game game("[enemy.grunt]\nspeed = 3.5\n");
  require(game.world.add_surface(hall_with_gallery().def()));
  game.spawn(block({-2, -2, 0}, 3, 6));
  game.add_target({0, 0, 3});
  ask_for(game, 0);
  game.run(15 * second);
  for (const Vec place : game.positions()) {
    EXPECT_GT(place.z, 2);
  }
}

TEST(HoldingBack, ACrowdClearsTheDoorsForARunner) {
  const lab::Metrics metrics = play_text(R"(format = 1
director.hits_per_minute = 0
enemy.grunt.speed = 3.5
spawn = [{ enemy = "grunt", count = 60 }]
target = [{ at = [7, 7], speed = 5, bot = "lap" }]
world.bounds = { min = [0, 0], max = [30, 20] }
run = { seconds = 70, warm_up = 40 }
[[wall]]
tiles = { tile_size = 2, rows = ["###############", "#......#......#", "#......#......#",
  "#.............#", "#......#......#", "#......#......#", "#......#......#", "###.#######.###",
  "#.............#", "###############"] }
)",
                                         {});
  EXPECT_LE(metrics.hits_per_minute.value_or(120), 8);
}

}  // namespace
}  // namespace beset::test
