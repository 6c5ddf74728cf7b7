#include "polygon.h"

#include <algorithm>
#include <numeric>

#include "common/math/triangle.h"

namespace beset::internal {

// By clipping ears. tinyobjloader's own way cuts a concave quad outside itself.
void triangulate(std::span<const Vec> corners, std::vector<uint32_t>& triangles) {
  Vec normal;
  for (size_t next = 2; next < corners.size(); ++next) {
    normal = normal + Triangle{corners[0], corners[next - 1], corners[next]}.normal();
  }
  normal = normalized_or(normal, {});
  const auto turn = [&](uint32_t a, uint32_t b, uint32_t c) {
    return dot(Triangle{corners[a], corners[b], corners[c]}.normal(), normal);
  };
  std::vector<uint32_t> left(corners.size());
  std::iota(left.begin(), left.end(), 0U);
  const auto at = [&](size_t place) { return left[place % left.size()]; };
  // Only these can lie in an ear.
  std::vector<uint32_t> hollows;
  for (size_t place = 0; place < left.size(); ++place) {
    if (turn(at(place), at(place + 1), at(place + 2)) <= 0) {
      hollows.push_back(at(place + 1));
    }
  }
  // After a whole round with no ear the face crosses itself, and any cut is as good.
  size_t failures = 0;
  for (size_t place = 0; left.size() > 2; place %= left.size()) {
    const uint32_t a = at(place);
    const uint32_t b = at(place + 1);
    const uint32_t c = at(place + 2);
    const auto is_inside = [&](uint32_t other) {
      const Vec point = corners[other];
      return point != corners[a] && point != corners[b] && point != corners[c] &&
             turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
    };
    if (failures < left.size() && (turn(a, b, c) <= 0 || std::ranges::any_of(hollows, is_inside))) {
      ++failures;
      ++place;
      continue;
    }
    failures = failures < left.size() ? 0 : failures;
    triangles.insert(triangles.end(), {a, b, c});
    std::erase(left, b);
    std::erase(hollows, b);
  }
}

}  // namespace beset::internal
