// A game that was built with an older header gives shorter definitions.
#include <cstddef>
#include <cstring>

#include "support/support.h"

namespace beset::test {
namespace {

// On the heap and no longer than they say, so that a sanitizer sees any access past them.
template <class Def>
class Shortened {
 public:
  Shortened(const std::vector<Def>& defs, size_t size) : bytes_(defs.size() * size) {
    for (size_t index = 0; Def def : defs) {
      def.size = static_cast<uint32_t>(size);
      std::memcpy(&bytes_[size * index++], &def, size);
    }
  }

  Def* get() { return reinterpret_cast<Def*>(bytes_.data()); }

 private:
  std::vector<char> bytes_;
};

TEST(Definitions, AShorterOneTakesDefaultsAndIsNotWrittenPast) {
  Game game("");
  KindDef def;
  def.name = "old";
  def.radius = 2;
  def.mass = 50;
  constexpr size_t size = offsetof(beset_kind_def, turn_rate) / 8 * 8;
  Shortened<beset_kind_def> old({def}, size);
  Kind kind = 0;
  require(Status::of(beset_kind_add, game.world.handle(), old.get(), &kind));

  KindDef whole;
  require(Status::of(beset_kind_get, game.world.handle(), kind, &whole));
  EXPECT_EQ(whole.radius, 2);
  EXPECT_EQ(whole.mass, KindDef().mass);

  def.size = size;
  def.radius = 0;
  require(Status::of(beset_kind_get, game.world.handle(), kind, &def));
  EXPECT_EQ(def.size, size);
  EXPECT_EQ(def.radius, 2);
  EXPECT_EQ(def.mass, 50);
}

TEST(Definitions, SettingAShorterOneKeepsTheNewerFields) {
  Game game("world.floor_gap = 3\nenemy.grunt = { leash = 30 }");
  KindDef kind;
  kind.size = offsetof(beset_kind_def, leash) / 8 * 8;
  require(Status::of(beset_kind_get, game.world.handle(), 0U, &kind));
  kind.speed = 9;
  require(Status::of(beset_kind_set, game.world.handle(), 0U, &kind));
  WorldDef world;
  world.size = offsetof(beset_world_def, floor_gap) / 8 * 8;
  require(Status::of(beset_world_get, game.world.handle(), &world));
  require(Status::of(beset_world_set, game.world.handle(), &world));

  kind = KindDef();
  world = WorldDef();
  require(Status::of(beset_kind_get, game.world.handle(), 0U, &kind));
  require(Status::of(beset_world_get, game.world.handle(), &world));
  EXPECT_EQ(kind.speed, 9);
  EXPECT_EQ(kind.leash, 30);
  EXPECT_EQ(world.floor_gap, 3);
}

TEST(Definitions, AListOfShorterOnesIsReadAtTheirSpacing) {
  Game game;
  std::vector<beset_wave_def> waves(2, WaveDef());
  waves[0].count = 3;
  waves[1].count = 4;
  waves[1].cap = 9;
  Shortened<beset_wave_def> old(waves, offsetof(beset_wave_def, target));
  require(Status::of(beset_waves_set, game.world.handle(), old.get(), 2U));

  uint32_t count = 0;
  require(Status::of(beset_waves_get, game.world.handle(), waves.data(), 2U, &count));
  EXPECT_EQ(waves[0].count, 3);
  EXPECT_EQ(waves[1].count, 4);
  EXPECT_EQ(waves[1].cap, 0);
  EXPECT_STREQ(waves[1].target, "player");
}

TEST(Definitions, OneFromANewerHeaderIsRefused) {
  Game game;
  TargetDef def;
  def.size += 8;
  Target target{};
  expect_refused(game.world.add_target(def, &target), BESET_INVALID_ARGUMENT,
                 "as new as the header");
}

TEST(Definitions, ManyWallsOrAMeshAndItsObstacleAreAddedWholeOrNotAtAll) {
  Game game("world.dimensions = 3");
  const uint64_t empty = game.world.hash();
  const std::array<Vec3, 3> points{{{5, -1, -1}, {5, 1, -1}, {5, 0, 1}}};
  std::array<WallDef, 2> walls;
  for (WallDef& wall : walls) {
    wall.shape = BESET_SHAPE_CIRCLE;
    wall.points = points.data();
    wall.point_count = 1;
  }
  walls[0].radius = 1;
  expect_refused(game.world.add_walls(walls), BESET_INVALID_ARGUMENT, "wall 1: radius");
  const std::array<uint32_t, 3> indices{0, 1, 2};
  const beset_mesh_def mesh{sizeof mesh, points.data(), 0, 3, indices.data(), 1, 0};
  ObstacleDef obstacle;
  obstacle.scale = 0;
  expect_refused(game.world.add_obstacle_with_mesh(obstacle, mesh), BESET_INVALID_ARGUMENT,
                 "scale");
  EXPECT_EQ(game.world.hash(), empty);

  const auto distance = [&] {
    float found = 0;
    require(game.world.wall_distances(std::array{Vec3{}}, 100, &found));
    return found;
  };
  obstacle.scale = 2;
  require(game.world.add_obstacle_with_mesh(obstacle, mesh));
  EXPECT_FLOAT_EQ(distance(), 10);
  walls[1].radius = 2;
  std::array<Wall, 2> added{};
  require(game.world.add_walls(walls, added.data()));
  EXPECT_FLOAT_EQ(distance(), std::sqrt(27.0F) - 2);
  require(game.world.remove_wall(added[1]));
  EXPECT_FLOAT_EQ(distance(), std::sqrt(27.0F) - 1);
}

}  // namespace
}  // namespace beset::test
