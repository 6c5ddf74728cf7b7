#include "core/surface/triangles.h"

namespace beset::lab {

using internal::Box;
using internal::Vec;

namespace {

// Sutherland and Hodgman's step: keeps the side where `sign` times the coordinate is the greater.
std::vector<Vec> cut_polygon(const std::vector<Vec>& polygon, uint32_t axis, float at, float sign) {
  std::vector<Vec> kept;
  for (size_t index = 0; index < polygon.size(); ++index) {
    const Vec from = polygon[index];
    const Vec to = polygon[(index + 1) % polygon.size()];
    const float first = (from[axis] - at) * sign;
    const float second = (to[axis] - at) * sign;
    if (first >= 0) {
      kept.push_back(from);
    }
    if ((first < 0) != (second < 0)) {
      kept.push_back(lerp(from, to, first / (first - second)));
    }
  }
  return kept;
}

}  // namespace

std::optional<float> height_on(const Triangle& triangle, Vec point) {
  // So that a point on an edge that two share is on one of them.
  constexpr float slack = 1e-5F;
  const auto& [a, b, c] = triangle;
  const float whole = cross(b - a, c - a);
  if (whole == 0) {
    return std::nullopt;
  }
  const float of_b = cross(point - a, c - a) / whole;
  const float of_c = cross(b - a, point - a) / whole;
  return std::min({of_b, of_c, 1 - of_b - of_c}) >= -slack
             ? std::optional(a.z + of_b * (b.z - a.z) + of_c * (c.z - a.z))
             : std::nullopt;
}

std::vector<float> heights_at(std::span<const Triangle> triangles, Vec point) {
  std::vector<float> heights;
  for (const Triangle& triangle : triangles) {
    if (const std::optional<float> height = height_on(triangle, point)) {
      heights.push_back(*height);
    }
  }
  return heights;
}

std::vector<Triangle> clipped_to(std::span<const Triangle> triangles, const Box& box) {
  std::vector<Triangle> parts;
  for (const auto& [a, b, c] : triangles) {
    std::vector<Vec> polygon{a, b, c};
    for (uint32_t axis = 0; axis < 3; ++axis) {
      polygon = cut_polygon(cut_polygon(polygon, axis, box.low[axis], 1), axis, box.high[axis], -1);
    }
    for (size_t last = 2; last < polygon.size(); ++last) {
      parts.push_back({polygon[0], polygon[last - 1], polygon[last]});
    }
  }
  return parts;
}

Box extent_of(std::span<const Triangle> triangles) {
  Box extent{triangles[0].a, triangles[0].a};
  for (const auto& [a, b, c] : triangles) {
    extent = extent.joined({lowest(a, lowest(b, c)), highest(a, highest(b, c))});
  }
  return extent;
}

TriangleSampler::TriangleSampler(std::vector<Triangle> triangles)
    : triangles_(std::move(triangles)) {
  for (const Triangle& triangle : triangles_) {
    areas_.push_back(area() + std::abs(triangle.normal().z) / 2);
  }
}

Vec TriangleSampler::point_at(double share, internal::Random& random) const {
  const auto index =
      static_cast<size_t>(std::ranges::upper_bound(areas_, share * area()) - areas_.begin());
  const auto& [a, b, c] = triangles_[std::min(index, triangles_.size() - 1)];
  const float out = std::sqrt(random.share());
  return lerp(a, lerp(b, c, random.share()), out);
}

Vec TriangleSampler::draw(internal::Random& random) const {
  return point_at(random.share(), random);
}

std::vector<Vec> TriangleSampler::spread(size_t count) const {
  internal::Random random(0, 0, 0, internal::Purpose::spawn_place);
  std::vector<Vec> points(count);
  for (size_t index = 0; index < count; ++index) {
    points[index] =
        point_at((static_cast<double>(index) + 0.5) / static_cast<double>(count), random);
  }
  return points;
}

}  // namespace beset::lab
