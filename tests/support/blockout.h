// Small 3D levels made in code, and their surfaces, with oracles that try every triangle.
#pragma once

#include <array>
#include <optional>

#include "common/math/triangle.h"
#include "support/level_support.h"

namespace beset::test {

// y is up, and fronts are anticlockwise.
struct Blockout {
  Blockout& quad(Vec a, Vec b, Vec c, Vec d);
  // At the height of `low` along its low x, and of `high` along its high x.
  Blockout& floor(Vec low, Vec high);
  // With no thickness, from `foot` to the point under `top`.
  Blockout& wall(Vec foot, Vec top);
  Blockout& box(Vec low, Vec high);
  [[nodiscard]] Blockout changed(const std::function<Vec(Vec)>& change) const;
  [[nodiscard]] Blockout inside_out() const;
  [[nodiscard]] std::string obj() const;

  std::vector<internal::Triangle> triangles;
};

// Turns about y.
Vec turned(Vec point, float degrees);

struct Baked {
  explicit Baked(const Blockout& blockout, const Level::Def& options = {}, float tile_size = 1)
      : Baked(Level(blockout.obj(), tile_size, "a.obj", {}, options)) {}
  explicit Baked(Level loaded);

  struct Footing {
    float height;
    uint32_t piece;
  };
  // The ground that is nearest in height, within `reach`.
  [[nodiscard]] std::optional<Footing> ground_at(Vec point, float reach = 0.3F) const;
  [[nodiscard]] bool joins(Vec one, Vec other) const;
  [[nodiscard]] std::vector<beset_link_def> links(beset_link_sort sort) const;
  [[nodiscard]] bool level_is_between(Vec from, Vec to) const;
  [[nodiscard]] float distance_to_level(Vec point) const;
  // Evenly over the ground.
  [[nodiscard]] std::vector<Vec> random_points(internal::Random& random, int count) const;

  Level level;
  Status status;
  Def<beset_surface_def, beset_surface_def_init> def;
  Def<beset_surface_info, beset_surface_info_init> info;
  std::vector<internal::Triangle> ground, solid;
};

std::vector<internal::Triangle> triangles_of(const Vec3* vertices, const uint32_t* indices,
                                             uint32_t count);

}  // namespace beset::test
