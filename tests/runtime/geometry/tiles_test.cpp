// Changing single tiles, and walls that come and go without the index being built again.
#include "support/level_support.h"

namespace beset::test {
namespace {

struct Grid {
  Grid(uint32_t side, Vec3 low, internal::Random& random, float solid)
      : corner(low), tiles(size_t{side} * side) {
    std::ranges::generate(tiles, [&] { return random.share() < solid; });
    def.shape = BESET_SHAPE_TILES;
    def.points = &corner;
    def.point_count = 1;
    def.tiles = tiles.data();
    def.columns = def.rows = side;
  }
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;

  Vec3 corner;
  std::vector<uint8_t> tiles;
  WallDef def;
};

TEST(Tiles, AGridChangedTileByTileIsTheSameAsOneMadeSo) {
  for_many_seeds(10, [](uint64_t seed) {
    internal::Random random = draws(seed);
    Grid grid(24, {-12, -12, 0}, random, random.share() < 0.3F ? 1 : 0.3F);
    Game game;
    Wall wall{};
    require(game.world.add_wall(grid.def, &wall));
    for (int round = 0; round < 150; ++round) {
      std::vector<TileChange> changes(round % 50 == 49 ? 200 : 1 + random.word() % 3);
      for (TileChange& tile : changes) {
        tile = {random.word() % 24, random.word() % 24,
                random.word() % 2 * (1 + random.word() % 255)};
        grid.tiles[tile.row * 24 + tile.column] = static_cast<uint8_t>(tile.value);
      }
      require(round % 7 == 0 ? game.world.set_wall(wall, grid.def)
                             : game.world.set_wall_tiles(wall, changes));
      Game fresh;
      require(fresh.world.add_wall(grid.def));
      for (int probe = 0; probe < 8; ++probe) {
        const Vec place = draw_in(random, 13);
        ASSERT_EQ(wall_distance(game.world, place), wall_distance(fresh.world, place));
      }
    }
    WallDef kept;
    require(game.world.get_wall(wall, kept));
    EXPECT_TRUE(std::ranges::equal(std::span(kept.tiles, grid.tiles.size()), grid.tiles));
    std::string bytes;
    require(game.world.save(bytes));
    Game restored;
    require(restored.world.restore(bytes));
    EXPECT_EQ(restored.world.hash(), game.world.hash());
  });
}

TEST(Tiles, PiecesThatStreamFarBeyondTheFirstAreAllFelt) {
  for_many_seeds(6, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const Vec heading = random.direction(2) * 9;
    Game game;
    std::vector<Wall> pieces;
    for (int step = 0; step < 80; ++step) {
      const Vec middle = heading * static_cast<float>(step);
      require(
          game.world.add_wall(Grid(8, outer(middle), random, 0.3F).def, &pieces.emplace_back()));
      if (pieces.size() > 6) {
        require(game.world.remove_wall(pieces.front()));
        pieces.erase(pieces.begin());
      }
      for (int probe = 0; probe < 10; ++probe) {
        const Vec place = middle - heading * random.between(0, 8) + draw_in(random, 9);
        ASSERT_NEAR(std::max(wall_distance(game.world, place), 0.0F),
                    std::clamp(wall_distance_oracle(game.world, place), 0.0, 100.0), 1e-3);
      }
    }
  });
}

TEST(Tiles, AHordeTakesAHoleThatIsDugAndStopsWhenItIsFilled) {
  internal::Random random = draws(1);
  Grid grid(60, {}, random, 0);
  for (size_t row = 0; row < 60; ++row) {
    grid.tiles[row * 60 + 30] = 1;
  }
  Game game("world.bounds = { min = [0, 0], max = [60, 60] }\nenemy.grunt.radius = 0.4");
  Wall wall{};
  require(game.world.add_wall(grid.def, &wall));
  game.add_target({40, 30});
  game.spawn({{25, 30}});
  game.run(3 * second);
  for (const uint32_t value : {0U, 1U, 0U}) {
    EXPECT_EQ(game.count_with(BESET_FLAG_NO_ROUTE), 1 - value);
    require(game.world.set_wall_tiles(wall, std::array{TileChange{30, 38, value}}));
    game.run(value == 0 ? 15 : second);
  }
  game.run(10 * second);
  EXPECT_LT(game.farthest_from({40, 30}), 1);
}

TEST(Tiles, GroundChangesLikewise) {
  internal::Random random = draws(1);
  const Grid grid(8, {}, random, 0);
  Game game("enemy.grunt.acceleration = inf");
  GroundDef mud;
  mud.speed = 0.5F;
  Ground ground{};
  require(game.world.add_ground(grid.def, mud, &ground));
  game.add_target({12, 2.5F});
  game.spawn({{2.05F, 2.5F}});
  require(game.world.set_ground_tiles(ground, std::array{TileChange{2, 2, 1}}));
  game.run(1);
  EXPECT_NEAR(game.fastest(), 1.5, 0.01);
}

TEST(Tiles, ABadOneIsNamedAndNoneIsChanged) {
  internal::Random random = draws(1);
  Game game("wall.circle = { center = [0, 0], radius = 1 }\n[enemy.grunt]");
  Wall wall{};
  require(game.world.add_wall(Grid(4, {}, random, 0).def, &wall));
  const uint64_t before = game.world.hash();
  const auto set = [&](Wall which, TileChange tile) {
    return game.world.set_wall_tiles(which, std::array{TileChange{0, 0, 1}, tile});
  };
  expect_refused(set(wall, {4, 1, 1}), BESET_INVALID_ARGUMENT,
                 "tile 1: column 4 of row 1 is outside");
  expect_refused(set(wall, {1, 1, 256}), BESET_INVALID_ARGUMENT, "tile 1: its value");
  expect_refused(set({0, 1}, {}), BESET_INVALID_ARGUMENT, "a circle, not a tile grid");
  expect_refused(set({5, 1}, {}), BESET_STALE_HANDLE, "no wall");
  EXPECT_EQ(game.world.hash(), before);
}

}  // namespace
}  // namespace beset::test
