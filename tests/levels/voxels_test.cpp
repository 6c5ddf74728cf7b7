// Moving AI's voxel maps.
#include <set>
#include <sstream>

#include "common/math/triangle.h"
#include "support/blockout.h"
#include "support/level_support.h"
#include "support/space_support.h"

namespace beset::test {
namespace {

using VoxelPlace = std::array<int, 3>;

const char* const voxel_space = "world.dimensions = 3\n[enemy.ship]\nradius = 0.3";

// By the divergence theorem, so it is right only if every face is there and is wound outwards.
double volume_within(const Level& level) {
  const MeshDef mesh = level.mesh();
  double volume = 0;
  for (const internal::Triangle& any :
       test::triangles_of(mesh.vertices, mesh.indices, mesh.triangle_count)) {
    volume += dot(any.a, any.normal()) / 6;
  }
  return volume;
}

TEST(Voxels, AreSolidJustWhereTheFileSays) {
  for_many_seeds(10, [](uint64_t seed) {
    internal::Random random = draws(seed);
    std::set<VoxelPlace> solid;
    std::string text = "voxel 5 4 3\n";
    for (int line = 0; line < 30; ++line) {
      const VoxelPlace at{int(random.word() % 5), int(random.word() % 4), int(random.word() % 3)};
      solid.insert(at);
      text += fmt::format("{} {} {}\n", at[0], at[1], at[2]);
    }
    const Level level(text, 2, "a.3dmap");
    EXPECT_NEAR(volume_within(level), 8.0 * static_cast<double>(solid.size()), 1e-3);
    Game game = level.game(voxel_space);
    for (int point = 0; point < 200; ++point) {
      const Vec place{random.between(0, 6), random.between(0, 5), random.between(0, 4)};
      EXPECT_EQ(wall_distance(game.world, place * 2) < 0,
                solid.contains({int(place.x), int(place.y), int(place.z)}))
          << place;
    }
  });
}

TEST(Voxels, AFileAsPeopleSaveItReadsLikeACleanOne) {
  for (const char* text : {"voxel 3 1 1\n0 0 0\n1 0 0\n",
                           "\xEF\xBB\xBF\r\nVOXEL\t3  1 1 \r\n\r\n 1\t0 0\r\n0 0 00\r\n1 0 0"}) {
    const Level level(text, 1, "level");
    EXPECT_STREQ(level.info.format, "voxels");
    EXPECT_EQ(level.info.dimensions, 3);
    EXPECT_EQ(level.mesh().triangle_count, 20);
    EXPECT_NEAR(volume_within(level), 2, 1e-5);
  }
}

TEST(Voxels, AFaultNamesItsPlace) {
  for (const auto& [text, words] :
       {std::pair("1 2 3", "a.3dmap:1:1: a voxel map starts with the word voxel"),
        {"voxel 2 2", "a.3dmap:1:10: expected three whole numbers"},
        {"voxel 2 0 2", "a.3dmap:1:9: a side must be a whole number, from 1"},
        {"voxel 2 2 2", "this map has no solid voxels"},
        {"voxel 2 2 2\n0 2 0", "a.3dmap:2:3: y must be from 0 to 1"},
        {"voxel 2 2 2\n0 0 -99999999999", "a.3dmap:2:5: z must be from 0 to 1"},
        {"voxel 2 2 2\n0 0.5 0", "a.3dmap:2:3: expected three whole numbers"},
        {"voxel 2 2 2\n0 0 0 1", "a.3dmap:2:7: there are more than three numbers"}}) {
    expect_refused(Level(text, 1, "a.3dmap").status, BESET_BAD_TEXT, words);
  }
  expect_refused(Level("voxel 11 1 1\n0 0 0", 1e6F).status, BESET_LIMIT_REACHED, "a coordinate");
  Game flat("world.plane = 'xz'");
  expect_refused(
      Status::of(beset_level_apply, Level("voxel 1 1 1\n0 0 0").level.get(), flat.world.handle()),
      BESET_UNSUPPORTED, "dimensions = 3");
}

// Each row of a .3dscen has the centres of two open voxels, and the length between them on 26
// neighbours over that with nothing in the way. Where the straight line is wide open, that is 1.
TEST(PublishedVoxels, HaveRoomAtEveryStartAndBlockEveryDetour) {
  const std::filesystem::path folder = std::filesystem::path(BESET_LEVELS_DIR) / "voxel";
  BESET_NEED_LEVELS(folder);
  for (const std::string name : {"Simple.3dmap", "Complex.3dmap"}) {
    Game game = Level(read_text(folder / name), 1, name.c_str()).game(voxel_space);
    std::istringstream rows(read_text(folder / (name + ".3dscen")));
    rows.ignore(INT32_MAX, '\n').ignore(INT32_MAX, '\n');
    int detours = 0;
    Vec from;
    Vec to;
    float ratio = 0;
    for (int row = 0;
         row < 300 && rows >> from.x >> from.y >> from.z >> to.x >> to.y >> to.z >> ratio >> ratio;
         ++row) {
      const Vec middle{0.5F, 0.5F, 0.5F};
      EXPECT_GT(wall_distance(game.world, from + middle), 0.499) << name << row;
      const Sweep line{outer(from + middle), outer(to + middle), 0.49F};
      int32_t is_clear = 0;
      require(game.world.query_sight({&line, 1}, BESET_ALL_LAYERS, 0, &is_clear));
      if (ratio > 1.2F) {
        EXPECT_EQ(is_clear, 0) << name << row;
        ++detours;
      }
    }
    EXPECT_GT(detours, 3) << name;
  }
}

}  // namespace
}  // namespace beset::test
