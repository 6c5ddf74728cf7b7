// The axes that the lab works in, and how a file's points get there.
//
// In 2D, x and y are the plane, whichever the API uses. On a surface, z is then the height.
#pragma once

#include "common/axes.h"
#include "common/text/reader.h"

namespace beset::lab {

inline internal::Vec to_lab(const beset_world_def& settings, const beset_vec3& vector) {
  return internal::swap_axes(settings, internal::as_given(vector));
}

inline beset_vec3 to_api(const beset_world_def& settings, internal::Vec vector) {
  const internal::Vec swapped = internal::swap_axes(settings, vector);
  return {swapped.x, swapped.y, swapped.z};
}

constexpr internal::Vec at_height(internal::Vec point, float height) {
  return {point.x, point.y, height};
}
constexpr internal::Vec planar(internal::Vec vector) { return at_height(vector, 0); }

// How a scenario, a trace and a recording write a point.
struct Space {
  Space() = default;
  Space(const beset_world_def& settings, bool has_mesh)
      : dimensions(settings.dimensions),
        on_surface(has_mesh && dimensions == 2),
        is_y_up(settings.plane == BESET_PLANE_XZ) {}

  // How many numbers that takes.
  [[nodiscard]] uint32_t coordinates() const { return on_surface ? 3 : dimensions; }
  // From the file's axes to the lab's, or back.
  [[nodiscard]] internal::Vec swapped(internal::Vec point) const {
    return on_surface && is_y_up ? internal::Vec{point.x, point.z, point.y} : point;
  }

  // As Entry's.
  [[nodiscard]] internal::Vec point(const internal::Entry& entry) const;
  [[nodiscard]] std::vector<internal::Vec> points(const internal::Entry& entry) const;
  [[nodiscard]] internal::Box box(const internal::Entry& entry) const;

  uint32_t dimensions = 2;
  bool on_surface = false;  // it is a 2D world whose level is a mesh
  bool is_y_up = false;
};

}  // namespace beset::lab
