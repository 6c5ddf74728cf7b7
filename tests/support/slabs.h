// Surfaces for tests, made of rectangles. z is up.
#pragma once

#include <vector>

#include "beset/beset.hpp"
#include "common/math/triangle.h"

namespace beset::test {

struct Slabs {
  using Vec = internal::Vec;

  // Its height runs along x, from that of `low` to that of `high`.
  Slabs& add(Vec low, Vec high) {
    return add_quad({low, {high.x, low.y, high.z}, high, {low.x, high.y, low.z}});
  }
  Slabs& add_quad(const std::array<Vec, 4>& corners) {
    for (const size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
      indices.push_back(static_cast<uint32_t>(vertices.size()));
      vertices.push_back({corners[corner].x, corners[corner].y, corners[corner].z});
    }
    return *this;
  }

  // It points into this.
  [[nodiscard]] SurfaceDef def() const {
    SurfaceDef made;
    made.vertices = vertices.data();
    made.vertex_count = static_cast<uint32_t>(vertices.size());
    made.indices = indices.data();
    made.triangle_count = static_cast<uint32_t>(indices.size() / 3);
    return made;
  }

  // From the nearest triangle.
  [[nodiscard]] float distance_to(Vec point) const {
    const auto corner = [&](size_t index) {
      const Vec3 vertex = vertices[indices[index]];
      return Vec{vertex.x, vertex.y, vertex.z};
    };
    float least = 1e9F;
    for (size_t first = 0; first < indices.size(); first += 3) {
      const internal::Triangle triangle{corner(first), corner(first + 1), corner(first + 2)};
      least = std::min(least, length(point - nearest_on_triangle(point, triangle)));
    }
    return least;
  }

  std::vector<Vec3> vertices;
  std::vector<uint32_t> indices;
};

// A hall 32 by 12, with a gallery 16 by 12 over its middle at a height of 3. On the side where y is
// over 6, stairs lead up to each end of the gallery.
inline Slabs hall_with_gallery(bool has_east_stairs = true) {
  Slabs hall;
  hall.add({-16, -6, 0}, {16, 6, 0}).add({-8, -6, 3}, {8, 6, 3});
  hall.add({-16, 6, 0}, {-13, 9, 0}).add({-13, 6.5F, 0}, {-7, 9, 3}).add({-7, 6, 3}, {-4, 9, 3});
  if (has_east_stairs) {
    hall.add({13, 6, 0}, {16, 9, 0}).add({7, 6.5F, 3}, {13, 9, 0}).add({4, 6, 3}, {7, 9, 3});
  }
  return hall;
}

}  // namespace beset::test
