// Loading levels in tests.
#pragma once

#include "support.h"

namespace beset::test {

struct Level {
  explicit Level(const std::string& bytes, float tile_size = 1, const char* name = "a.map") {
    Def<beset_level_def, beset_level_def_init> def;
    def.name = name;
    def.bytes = bytes.data();
    def.length = bytes.size();
    def.tile_size = tile_size;
    beset_level* made = nullptr;
    status = Status::of(beset_level_load, &def, &made);
    level.reset(made);
    beset_level_get(made, &info, nullptr);
  }

  [[nodiscard]] MeshDef mesh() const {
    require(status);
    MeshDef def;
    require(Status::of(beset_level_get_mesh, level.get(), &def));
    return def;
  }

  Status status;
  Def<beset_level_info, beset_level_info_init> info;
  std::unique_ptr<beset_level, decltype(&beset_level_destroy)> level{nullptr, beset_level_destroy};
};

// Skips the test if a published level, or a folder of them, is absent, unless they are required.
#define BESET_NEED_LEVELS(path)                                                        \
  if (!std::filesystem::exists(path)) {                                                \
    ASSERT_EQ(std::getenv("BESET_REQUIRE_LEVELS"), nullptr) << (path) << " is absent"; \
    GTEST_SKIP() << (path) << " is absent";                                            \
  }

inline const std::filesystem::path published_meshes =
    std::filesystem::path(BESET_LEVELS_DIR) / "obj";

}  // namespace beset::test
