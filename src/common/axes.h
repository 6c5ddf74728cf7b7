// Between the API's vectors and the runtime's.
#pragma once

#include <optional>

#include "beset/beset.h"
#include "common/math/rotation.h"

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

// What a 2D world with floors keeps of the third axis.
inline float height_of(const beset_world_def& world, const beset_vec3& point) {
  const bool has_floors = world.dimensions == 2 && world.floor_gap > 0;
  return has_floors ? (world.plane == BESET_PLANE_XZ ? point.y : point.z) : 0;
}

inline beset_vec3 to_outer(const beset_world_def& world, Vec point, float height) {
  beset_vec3 outer = to_outer(world, point);
  if (world.dimensions == 2 && world.floor_gap > 0) {
    (world.plane == BESET_PLANE_XZ ? outer.y : outer.z) = height;
  }
  return outer;
}

// The same in every plane, so that a 2D world's up is not lost.
inline Vec as_given(const beset_vec3& vector) { return {vector.x, vector.y, vector.z}; }
inline Quat as_given(const beset_quat& q) { return {{q.x, q.y, q.z}, q.w}; }
inline beset_quat to_outer(Quat q) { return {q.v.x, q.v.y, q.v.z, q.w}; }

// Takes a vector from the API's axes to the runtime's, or back, and keeps what is off a 2D plane.
inline Vec swap_axes(const beset_world_def& world, Vec vector) {
  return world.dimensions == 2 && world.plane == BESET_PLANE_XZ ? Vec{vector.x, vector.z, vector.y}
                                                                : vector;
}

inline Vec up_of(const beset_world_def& world) {
  return normalized_or(as_given(world.up),
                       world.plane == BESET_PLANE_XZ ? Vec{0, 1, 0} : Vec{0, 0, 1});
}

// The nose, left and up of the game's models, in the API's axes.
inline Axes model_axes(const beset_world_def& world) {
  return axes_along(normalized_or(as_given(world.nose), {1, 0, 0}), up_of(world));
}

// What turns a model to these axes of the runtime's. `unmodel` is the inverse of the model's.
inline Axes turn_of(const beset_world_def& world, const Axes& unmodel, const Axes& own) {
  const Vec nose = swap_axes(world, own.x);
  const Vec up = swap_axes(world, own.z);
  return Axes{nose, cross_product(up, nose), up}.outward(unmodel);
}

inline beset_quat orientation_of(const beset_world_def& world, const Axes& model, const Axes& own) {
  return to_outer(quat_of(turn_of(world, model.inverse(), own)));
}

// A unit quaternion in the runtime's axes.
inline Quat to_inner(const beset_world_def& world, const beset_quat& rotation) {
  const Quat given = normalised(as_given(rotation));
  if (world.dimensions == 3) {
    return given;
  }
  const float twist = world.plane == BESET_PLANE_XZ ? -given.v.y : given.v.z;
  return square(twist) + square(given.w) > 1e-12F ? normalised({{0, 0, twist}, given.w}) : Quat{};
}

inline beset_quat to_outer(const beset_world_def& world, Quat rotation) {
  const bool is_swapped = world.dimensions == 2 && world.plane == BESET_PLANE_XZ;
  return to_outer(Quat{is_swapped ? Vec{0, -rotation.v.z, 0} : rotation.v, rotation.w});
}

inline std::optional<Box> bounds_of(const beset_world_def& world) {
  if (world.has_bounds == 0) {
    return std::nullopt;
  }
  return Box{to_inner(world, world.bounds_min), to_inner(world, world.bounds_max)};
}

}  // namespace beset::internal
