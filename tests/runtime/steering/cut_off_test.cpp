// How encircle answers a player who leads it round a loop.
#include "common/math/trig.h"
#include "support/level_support.h"

namespace beset::test {
namespace {

const char* const lapped_block = "wall.box = { min = [-10, -10], max = [10, 10] }\n";

// A square lap of the block at speed 5, which takes 24 s.
Vec on_square_lap(int tick) {
  const double sides = std::fmod(tick / 360.0, 4);
  return turned(Vec{15, static_cast<float>(30 * (sides - std::floor(sides)) - 15)},
                std::floor(sides) / 4);
}

class Lapping {
 public:
  Lapping(const std::string& level, int count, const std::string& kind = "",
          const char* steer = "'encircle'")
      : game(room(20) + level + steered_by(steer, "speed = 3.5\n" + kind)),
        player(game.add_target(on_square_lap(0))) {
    game.spawn(block({-19, -18}, 7, count));
  }

  void run(int ticks, const std::function<void()>& each_half_second = {}) {
    for (const int end = tick + ticks; tick < end;) {
      require(game.world.move_target(player, outer(on_square_lap(++tick))));
      game.run(1, tick % 30 == 0 ? each_half_second : nullptr);
    }
  }
  // The widest stretch of the lap that has no enemy on it, in degrees.
  [[nodiscard]] double widest_gap() const { return bearing_gaps(game.positions()).back(); }

  Game game;
  Target player;
  int tick = 0;
};

TEST(CutOff, AHordeOfAnySizeSpreadsRoundTheLapAndNoneStandsIdle) {
  for (const int count : {5, 30, 200}) {
    Lapping lap(lapped_block, count);
    Lapping seekers(lapped_block, count, "", "'seek'");
    double gap = 0;
    double seekers_gap = 0;
    double idle = 0;
    seekers.run(15 * second);
    seekers.run(24 * second, [&] { seekers_gap += seekers.widest_gap() / 48; });
    lap.run(15 * second);
    lap.run(24 * second, [&] {
      gap += lap.widest_gap() / 48;
      for (const Vec velocity : lap.game.velocities()) {
        idle += length(velocity) < 0.5F ? 1.0 / (48 * count) : 0;
      }
    });
    EXPECT_LT(gap, 0.75 * seekers_gap) << count;
    EXPECT_LT(idle, count > 30 ? 0.15 : 0.05) << count;
  }
}

// The player runs for the open end of a long wall. The only other way past it is the door.
TEST(CutOff, SomeGoTheOtherWayRoundThroughADoorThatBarelyFits) {
  const auto count_through_the_door = [](const char* steer) {
    Game game(room(20) +
              "wall = [{ line = [[0, -20], [0, -7.3]] }, { line = [[0, -6.15], [0, 12]] }]\n" +
              steered_by(steer, "speed = 3.5"));
    const Target player = game.add_target({-8, 2});
    game.spawn(block({-7, -6}, 5, 20));
    game.run_moving(player, {0, 5}, 3 * second);
    game.run_moving(player, {5, 0}, 4 * second);
    return std::ranges::count_if(game.positions(), [](Vec at) { return at.x > 0 && at.y < 8; });
  };
  EXPECT_EQ(count_through_the_door("'seek'"), 0);
  EXPECT_GE(count_through_the_door("'encircle'"), 2);
}

TEST(CutOff, AllCloseInOnceThePlayerStops) {
  for_many_seeds(3, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const Vec rock = Vec{-15, 8} + draw_in(random, 2);
    Lapping lap(
        lapped_block + fmt::format("obstacle = {{ at = [{}, {}], radius = 2 }}\n", rock.x, rock.y),
        0, "radius = [0.3, 0.6]");
    lap.game.spawn(block({-19, -18}, 5, 20, 1.3F));
    lap.run(static_cast<int>(random.between(5, 20) * second));
    // Some take a back way, right round the block.
    lap.game.run(50 * second);
    EXPECT_LT(lap.game.farthest_from(on_square_lap(lap.tick)), arrival_distance(20) + 1);
  });
}

TEST(CutOff, APlayerWhoIsMovedFarIsNotTakenForARunner) {
  Lapping lap(lapped_block, 20);
  lap.game.run(second);
  require(lap.game.world.move_target(lap.player, {-15, 15, 0}));
  lap.game.run(2 * second);
  EXPECT_EQ(lap.game.count_with(BESET_FLAG_PURSUING), 20);
}

TEST(CutOff, AllChaseOnceTheLastWallHasGone) {
  Game game(steered_by("'encircle'", "speed = 3.5"));
  game.add_wall(BESET_SHAPE_BOX, {{-10, -10}, {10, 10}});
  game.spawn(block({-19, -18}, 7, 20));
  const Target player = game.add_target({15, -15});
  game.run_moving(player, {0, 5}, 3 * second);
  EXPECT_LT(game.count_with(BESET_FLAG_PURSUING), 15);
  require(game.world.remove_wall({0, 1}));
  game.run_moving(game.add_target({90, 90}), {0, 5}, second);
  EXPECT_EQ(game.count_with(BESET_FLAG_PURSUING), 20);
}

// A restored world has none of the patches that the other has kept.
TEST(CutOff, ARestoredWorldGoesOnToTheSameBitsThroughChangesOfTheWalls) {
  for (const char* level : {lapped_block, ""}) {
    Lapping plain(level, 70);
    Lapping restored(level, 70);
    for (int round = 0; round < 12; ++round) {
      std::string bytes;
      require(restored.game.world.save(bytes));
      require(restored.game.world.restore(bytes));
      for (Lapping* lap : {&plain, &restored}) {
        if (round % 4 == 3) {
          lap->game.add_wall(BESET_SHAPE_CIRCLE, {{-12, static_cast<float>(round)}}, 1.5F);
        }
        lap->run(37);
      }
      ASSERT_EQ(restored.game.world.hash(), plain.game.world.hash()) << round;
    }
  }
}

double hits_on_layout(const std::string& name, const std::vector<std::string>& changes) {
  const std::string text = read_text(source_file("scenarios/loops") / (name + ".toml"));
  const std::filesystem::path mesh = source_file("scenarios/loops") / (name + ".obj");
  const std::optional<Level> level =
      std::filesystem::exists(mesh)
          ? std::optional<Level>(std::in_place, read_text(mesh), 1.0F, "a.obj")
          : std::nullopt;
  lab::Play play(lab::read_scenario(text, name, changes),
                 {.level = level ? level->level.get() : nullptr, .seed = 5001});
  return lab::measure(play).hits_per_minute.value_or(0);
}

TEST(CutOff, NoLapOfALayoutIsSafe) {
  for (const char* name : {"block_16", "ring", "eight", "long_wall", "dungeon", "gallery"}) {
    EXPECT_GE(hits_on_layout(name, {"run.seconds = 40"}), 40) << name;
  }
}

TEST(CutOff, NorIsDodgingRoundABlock) {
  for (const char* bot : {"reflex", "trailmax"}) {
    EXPECT_GE(hits_on_layout("block_16", {fmt::format("target.bot = '{}'", bot)}), 20) << bot;
    EXPECT_LE(hits_on_layout("block_16", {fmt::format("target.bot = '{}'", bot),
                                          "enemy.grunt.steer.encircle.pressure = 0"}),
              10)
        << bot;
  }
}

}  // namespace
}  // namespace beset::test
