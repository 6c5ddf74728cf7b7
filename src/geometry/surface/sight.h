// Rays in 3D through a level that has a surface. Here a point's z is its height.
#pragma once

#include "geometry/casts.h"

namespace beset::internal {

// As cast_at_all. The level's triangles stop it too, or where a part has none, its floors and
// edges.
RayHit cast_over_surface(const Walls& walls, const Ray& ray, beset_simd simd);

// A point near the ground, raised just enough for a line along the ground to be clear.
Vec clear_of_the_ground(const Surface& surface, Vec point);

// Whether nothing but the bounds crosses the line.
bool is_in_sight_over_surface(const Walls& walls, Vec from, Vec to, beset_simd simd);

}  // namespace beset::internal
