// A game that follows the example of driven bodies strands nobody.
#include "support/driven_trial.h"
#include "support/level_support.h"

namespace beset::test {
namespace {

void expect_none_stranded(const std::filesystem::path& path, size_t count, uint64_t seeds) {
  bench::Navmesh navmesh(Level(read_text(path), 1, path.c_str()).mesh(), {});
  for (const char* steer : {"'surround'", "'encircle'"}) {
    for (uint64_t seed = 1; seed <= seeds; ++seed) {
      EXPECT_THAT(stranded_when_driven(navmesh, steer, count, seed), testing::IsEmpty())
          << steer << " on " << path.filename() << ", seed " << seed;
    }
  }
}

TEST(DrivenPack, AllReachAPlayerInAHouseOfThreeStoreys) {
  expect_none_stranded(source_file("scenarios/manor.obj"), 30, BESET_IS_SANITIZED ? 1 : 4);
}

TEST(DrivenPack, DISABLED_LikewiseOnPublishedLevels) {
  BESET_NEED_LEVELS(published_meshes);
  for (const char* file : {"dungeon.obj", "nav_test.obj"}) {
    expect_none_stranded(published_meshes / file, 100, 5);
  }
}

}  // namespace
}  // namespace beset::test
