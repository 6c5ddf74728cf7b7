// Between the API's vectors and the runtime's.
#pragma once

#include <optional>

#include "beset/beset.h"
#include "math/vec.h"

namespace beset::internal {

// Inside, a 2D world always lies in the xy plane.
inline Vec to_inner(const beset_world_def& world, const beset_vec3& vector) {
  if (world.dimensions == 3) {
    return {vector.x, vector.y, vector.z};
  }
  return {vector.x, world.plane == BESET_PLANE_XZ ? vector.z : vector.y};
}

inline beset_vec3 to_outer(const beset_world_def& world, Vec vector) {
  if (world.dimensions == 2 && world.plane == BESET_PLANE_XZ) {
    return {vector.x, 0, vector.y};
  }
  return {vector.x, vector.y, vector.z};
}

inline std::optional<Box> bounds_of(const beset_world_def& world) {
  if (world.has_bounds == 0) {
    return std::nullopt;
  }
  return Box{to_inner(world, world.bounds_min), to_inner(world, world.bounds_max)};
}

}  // namespace beset::internal
