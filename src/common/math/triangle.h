// Distances to triangles.
#pragma once

#include "common/math/segment.h"

namespace beset::internal {

struct Triangle {
  Vec a, b, c;

  // As long as twice the area.
  [[nodiscard]] Vec normal() const { return cross_product(b - a, c - a); }
};

// One with no area is its edges.
inline Vec nearest_on_triangle(Vec point, const Triangle& triangle) {
  const auto& [a, b, c] = triangle;
  const Vec normal = normalized_or(triangle.normal(), {});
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

}  // namespace beset::internal
