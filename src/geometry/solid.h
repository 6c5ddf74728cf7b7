// An obstacle, or a wall of a 3D world, where it stands now.
#pragma once

#include "geometry/obstacles.h"
#include "geometry/wall.h"

namespace beset::internal {

// A mesh, or else all that is within `rounding` of a box: a sphere's is a point, and a capsule's a
// line.
struct Solid {
  static constexpr uint32_t no_obstacle = UINT32_MAX;

  static Solid of_wall(const Wall& wall);
  static Solid of_mesh(const Mesh& mesh);
  static Solid of_obstacle(const Obstacle& obstacle, const Obstacles& all, uint32_t dimensions,
                           uint32_t slot = no_obstacle);

  [[nodiscard]] bool is_sphere() const { return mesh == nullptr && half == Vec{}; }
  [[nodiscard]] Box box() const;
  [[nodiscard]] Vec own_point(Vec point) const {
    return axes.inward(point - ball.centre) * (1 / scale);
  }
  // From `range` on, it may give just that. Only with `may_be_inside` is a mesh's inside looked
  // for.
  [[nodiscard]] Gap gap(Vec point, float range, bool may_be_inside, beset_simd simd) const;
  // The same for one that is no mesh.
  [[nodiscard]] Gap gap_to_box(Vec point) const;

  Ball ball;  // round it all, and at the origin of its own axes
  Vec move;   // that ball's, in the last tick
  Axes axes;
  Vec half;  // in a mesh's own units
  float rounding = 0;
  float scale = 1;
  const Mesh* mesh = nullptr;
  uint32_t obstacle = no_obstacle;  // its slot
  bool loose = false;
  // How much it matters to routes. That is 0 if it moves or is loose, and infinite unless it is a
  // rock: a sphere or a closed mesh. A rock's is its radius, since a cone dodges a small one.
  float bulk = 0;
};

}  // namespace beset::internal
