// Loading levels in tests.
#pragma once

#include <map>

#include "support/support.h"

namespace beset::test {

struct Level {
  using Def = beset::Def<beset_level_def, beset_level_def_init>;
  using Files = std::map<std::string, std::string>;

  explicit Level(const std::string& bytes, float tile_size = 1, const char* name = "a.map",
                 Files files = {}, Def def = {}) {
    def.name = name;
    def.bytes = bytes.data();
    def.length = bytes.size();
    def.tile_size = tile_size;
    def.context = &files;
    def.read_file = [](void* context, const char* path, const char** first, size_t* length) {
      Files& known = *static_cast<Files*>(context);
      std::string& text = known[path];
      text = text.empty() && std::filesystem::exists(path) ? read_text(path) : text;
      *first = text.data();
      *length = text.size();
      return text.empty() ? 0 : 1;
    };
    beset_level* made = nullptr;
    status = Status::of(beset_level_load, &def, &made);
    level.reset(made);
    beset_level_get(made, &info, nullptr);
  }

  [[nodiscard]] Game game(const std::string& text = "[enemy.grunt]") const {
    require(status);
    Game made(text);
    require(Status::of(beset_level_apply, level.get(), made.world.handle()));
    return made;
  }

  [[nodiscard]] MeshDef mesh() const {
    require(status);
    MeshDef def;
    require(Status::of(beset_level_get_mesh, level.get(), &def));
    return def;
  }

  Status status;
  beset::Def<beset_level_info, beset_level_info_init> info;
  std::unique_ptr<beset_level, decltype(&beset_level_destroy)> level{nullptr, beset_level_destroy};
};

inline float wall_distance(World& world, Vec point) {
  float distance = 0;
  require(world.wall_distances(std::array{outer(point)}, 100, &distance));
  return distance;
}

// Skips the test if a published level, or a folder of them, is absent, unless they are required.
#define BESET_NEED_LEVELS(path)                                                        \
  if (!std::filesystem::exists(path)) {                                                \
    ASSERT_EQ(std::getenv("BESET_REQUIRE_LEVELS"), nullptr) << (path) << " is absent"; \
    GTEST_SKIP() << (path) << " is absent";                                            \
  }

inline const std::filesystem::path published_meshes =
    std::filesystem::path(BESET_LEVELS_DIR) / "obj";

}  // namespace beset::test
