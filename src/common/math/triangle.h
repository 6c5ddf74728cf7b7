// Distances to triangles.
#pragma once

#include "common/math/segment.h"

namespace beset::internal {

struct Triangle {
  Vec a, b, c;

  // As long as twice the area.
  [[nodiscard]] Vec normal() const { return cross_product(b - a, c - a); }
};

// `normal` has length one, or is zero for a triangle with no area, which is then its edges.
inline Vec nearest_on_triangle(Vec point, const Triangle& triangle, Vec normal) {
  const auto& [a, b, c] = triangle;
  const auto is_within = [&](Vec from, Vec to) {
    return dot(cross_product(to - from, point - from), normal) > 0;
  };
  if (is_within(a, b) && is_within(b, c) && is_within(c, a)) {
    return point - normal * dot(point - a, normal);
  }
  Vec nearest = nearest_on_segment(point, a, b);
  for (const Vec other : {nearest_on_segment(point, b, c), nearest_on_segment(point, c, a)}) {
    nearest = length_squared(other - point) < length_squared(nearest - point) ? other : nearest;
  }
  return nearest;
}

inline Vec nearest_on_triangle(Vec point, const Triangle& triangle) {
  return nearest_on_triangle(point, triangle, normalized_or(triangle.normal(), {}));
}

}  // namespace beset::internal
