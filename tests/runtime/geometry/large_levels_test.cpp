// Routes on levels, and for hordes, too large to cover whole.
#include <numeric>

#include "support/counted_heap.h"
#include "support/level_support.h"

namespace beset::test {
namespace {

// Rooms 12 tiles square. Each wall has a door 2 wide, somewhere along it.
Level level_of_rooms(uint32_t side) {
  std::string map = fmt::format("height {0}\nwidth {0}\nmap\n", side);
  for (uint32_t y = 0; y < side; ++y) {
    for (uint32_t x = 0; x < side; ++x) {
      const uint32_t door = 1 + (x / 12 * 7 + y / 12 * 5) % 9;
      map += (x % 12 == 0 && y % 12 - door > 1) || (y % 12 == 0 && x % 12 - door > 1) ? '@' : '.';
    }
    map += '\n';
  }
  return Level(map);
}

TEST(LargeLevels, TwelveHundredGuardsAllGetHome) {
  Game game = level_of_rooms(240).game(
      "enemy.guard = { radius = 0.3, speed = 6, steer = { do = 'hold', home = true } }");
  std::vector<Vec> homes;
  std::vector<Vec3> away;
  for (int guard = 0; guard < 1200; ++guard) {
    const auto place_in = [&](int column, int row) {
      return Vec{static_cast<float>(column % 20 * 12 + 3 + guard % 3 * 3),
                 static_cast<float>(row % 20 * 12 + 6)};
    };
    const int column = guard / 3 % 20;
    const int row = guard / 60;
    homes.push_back(place_in(column, row));
    away.push_back(outer(
        place_in(column < 10 ? column + 3 : column - 3, row < 10 ? row + 2 : row - 2) + Vec{0, 2}));
  }
  const std::vector<Enemy> guards = game.spawn(homes);
  game.run(1);
  require(game.world.teleport(guards, away.data()));
  const auto astray = [&] {
    const std::vector<Vec> places = game.positions();
    return std::transform_reduce(places.begin(), places.end(), homes.begin(), 0, std::plus(),
                                 [](Vec a, Vec b) { return length(a - b) > 1 ? 1 : 0; });
  };
  game.run_until(60 * second, [&] { return game.world.tick() % second == 0 && astray() == 0; });
  EXPECT_EQ(astray(), 0);
}

TEST(LargeLevels, EachOfAHundredTargetsIsReachedFromAfarInLittleMemory) {
  CountedHeap heap;
  WorldDef def;
  def.capacity = 100;
  def.allocator = heap.allocator();
  Game game("enemy.grunt = { radius = 0.3, speed = 12 }", def);
  require(Status::of(beset_level_apply, level_of_rooms(240).level.get(), game.world.handle()));
  std::vector<Vec> goals;
  for (const Vec place : block({6, 6}, 10, 100, 24)) {
    const Target target = game.add_target(goals.emplace_back(place), "player", false);
    const Vec start{place.x + (place.x < 120 ? 84.0F : -84.0F), place.y + 14};
    require(game.world.set_target(game.spawn({start}), target));
  }
  game.run(20 * second);
  for (size_t index = 0; const Vec place : game.positions()) {
    EXPECT_LT(length(place - goals[index++]), 1) << place;
  }
  EXPECT_LT(heap.peak, size_t{12} << 20U);
}

// The way round is thousands of cells from the target, among walls that span far more.
TEST(LargeLevels, AnEnemyFarFromItsTargetStillGoesRoundWalls) {
  Game game("enemy.grunt.speed = 10");
  game.add_wall(BESET_SHAPE_LINE, {{-1e5F, -1e5F}, {-1e5F, -99990}});
  game.add_wall(BESET_SHAPE_LINE, {{-10, 0}, {-10, 1}});
  game.add_wall(BESET_SHAPE_LINE, {{2060, 60}, {2000, 60}, {2000, -60}, {2060, -60}});
  game.add_target({});
  game.spawn({{2010, 0}});
  game.run(30 * second);
  EXPECT_LT(game.positions()[0].x, 1990);
}

TEST(LargeLevels, ASealedEnemyKnowsItWithoutASearchOfTheWholeWorld) {
  CountedHeap heap;
  WorldDef def;
  def.capacity = 1;
  def.allocator = heap.allocator();
  Game game("[enemy.grunt]", def);
  game.add_wall(BESET_SHAPE_LINE, {{-1e5F, -1e5F}, {1e5F, -1e5F}, {1e5F, 1e5F}});
  game.add_wall(BESET_SHAPE_LINE, {{90, 10}, {110, 10}, {110, -10}, {90, -10}, {90, 10}});
  game.add_target({0, 4});
  game.spawn({{105, -5}});
  game.run(3 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 1);
  game.run(10 * second);
  EXPECT_LT(game.farthest_from({90.5F, 4}), 0.5);
  EXPECT_LT(heap.peak, size_t{8} << 20U);
}

// The way is straight to the end of a long wall, across a dozen tiles.
TEST(LargeLevels, AWayHasNoKinksWhereTilesMeet) {
  for (const float rise : {20.0F, 47.0F, 90.0F, 130.0F}) {
    Game game("enemy.grunt = { speed = 9, acceleration = inf }");
    game.add_wall(BESET_SHAPE_LINE, {{0, -300}, {0, rise}});
    game.add_wall(BESET_SHAPE_LINE, {{-150, -300}, {-149, -300}});
    game.add_target({10, 0});
    game.spawn({{-140, 0}});
    game.run(second);
    double sharpest = 0;
    Vec last = game.velocities()[0];
    game.run_until(30 * second, [&] {
      const Vec now = game.velocities()[0];
      sharpest = std::max(sharpest, std::abs(degrees_between(std::exchange(last, now), now)));
      EXPECT_LT(std::abs(degrees_between(now, Vec{0, rise + 0.5F} - game.positions()[0])), 6);
      return game.positions()[0].x > -12;
    });
    EXPECT_LT(sharpest, 5) << rise;
  }
}

// Routes reach about 50 from the wall, and this file of enemies is 90 long.
TEST(LargeLevels, ACutOffCrowdKnowsItEvenFarFromAnyWall) {
  Game game(R"(world.bounds = { min = [-100, -60], max = [20, 60] }
    wall = { box = { min = [0, -60], max = [1, 60] } }
    enemy.grunt.speed = 0.5)");
  game.add_target({10, 0});
  game.spawn(block({-91, 0}, 30, 30, 3));
  game.run(4 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 30);
}

TEST(Sizes, EveryBodyOfAKindThatFitsADoorTakesIt) {
  for_many_seeds(6, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const float half = random.between(0.42F, 0.6F);
    Game game(room(15) + "enemy.grunt.radius = [0.3, 0.65]");
    game.add_wall(BESET_SHAPE_BOX, {{0, half}, {1, 15}});
    game.add_wall(BESET_SHAPE_BOX, {{0, -15}, {1, -half}});
    game.add_target({8, 11});
    game.spawn(block({-12, 2}, 4, 16, 1.5F));
    game.run(40 * second);
    for (size_t index = 0; const float radius : game.radii()) {
      const bool is_cut_off = (game.flags()[index] & BESET_FLAG_NO_ROUTE) != 0;
      const Vec place = game.positions()[index++];
      EXPECT_TRUE(radius * 1.05F > half || place.x > 1)
          << radius << " in " << half << " at " << place;
      EXPECT_TRUE(radius < half * 1.01F || is_cut_off) << radius << " in " << half;
    }
  });
}

}  // namespace
}  // namespace beset::test
