// Rays against everything solid.
//
// A ray has a radius, and runs until a ball of that radius would touch. One that starts nearer
// something than that is only as thick as the gap allows, so a ray that leads away is always clear.
#pragma once

#include "geometry/walls.h"

namespace beset::internal {

// Rays from one point. Each array is padded to a whole number of the widest vectors.
struct Bundle {
  static constexpr uint32_t most_rays = 976;
  static constexpr float padding = -1;

  Vec origin;
  float radius = 0;
  Axes axes;                 // that the directions are given in
  const float* x = nullptr;  // the directions, of length one
  const float* y = nullptr;
  const float* z = nullptr;
  uint32_t count = 0;
  float* lengths = nullptr;  // each hit shortens one. Past `count`, they hold `padding`
};

struct Ray {
  Vec origin;
  Vec direction;  // of length one
  float length = 0;
  float radius = 0;
  float bulk_above = -1;  // it passes through solids with no more bulk than this
};

struct RayHit {
  float distance = 0;  // the ray's length if it is clear
  uint32_t obstacle = Solid::no_obstacle;
};

// To the nearest triangle, or `range` and no normal. The point is in the mesh's own axes and units.
Gap nearest_on_mesh(const Mesh& mesh, Vec point, float range, beset_simd simd);

// Loose obstacles stop no ray.
RayHit cast_at_solids(const Solids& solids, const Ray& ray, beset_simd simd);
// The same, with the bounds and the walls of a 2D world.
RayHit cast_at_all(const Walls& walls, const Ray& ray, beset_simd simd);

// Whether no wall or solid crosses the line. The bounds are not tested.
inline bool is_in_sight(const Walls& walls, Vec from, Vec to, beset_simd simd) {
  const Ray line{from, normalized_or(to - from, {1, 0}), length(to - from), 0};
  return walls.open_share(from, to) == 1 &&
         (walls.solids.empty() || cast_at_solids(walls.solids, line, simd).distance == line.length);
}

}  // namespace beset::internal
