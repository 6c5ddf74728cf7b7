// Distances to line segments. All but the first are in the plane.
#pragma once

#include "common/inline.h"
#include "common/math/vec.h"

namespace beset::internal {

BESET_ALWAYS_INLINE Vec nearest_on_segment(Vec point, Vec from, Vec to) {
  const Vec along = to - from;
  const float reach = dot(point - from, along);
  if (reach <= 0) {
    return from;
  }
  const float full = length_squared(along);
  if (reach >= full) {
    return to;
  }
  return from + along * (reach / full);
}

inline bool segments_cross(Vec a, Vec b, Vec c, Vec d) {
  return (cross(b - a, c - a) < 0) != (cross(b - a, d - a) < 0) &&
         (cross(d - c, a - c) < 0) != (cross(d - c, b - c) < 0);
}

// The shortest vector from segment cd to segment ab; zero where they cross.
inline Vec segment_gap(Vec a, Vec b, Vec c, Vec d) {
  if (segments_cross(a, b, c, d)) {
    return {};
  }
  Vec shortest = a - nearest_on_segment(a, c, d);
  for (const Vec gap : {b - nearest_on_segment(b, c, d), nearest_on_segment(c, a, b) - c,
                        nearest_on_segment(d, a, b) - d}) {
    if (length_squared(gap) < length_squared(shortest)) {
      shortest = gap;
    }
  }
  return shortest;
}

}  // namespace beset::internal
