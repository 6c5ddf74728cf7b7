#include "surface/triangles.h"

#include <numbers>
#include <utility>

namespace beset::internal::bake {

namespace {

// Sutherland and Hodgman's clipping. Each of a box's six planes adds a corner at most.
struct ClippedPolygon {
  void keep(uint32_t axis, float limit, float sign) {
    const std::array<Vec, 16> old = corners;
    const size_t old_count = std::exchange(count, 0);
    for (size_t index = 0; index < old_count && count + 2 <= corners.size(); ++index) {
      const Vec from = old[index];
      const Vec to = old[(index + 1) % old_count];
      const float start = (from[axis] - limit) * sign;
      const float end = (to[axis] - limit) * sign;
      if (start >= 0) {
        corners[count++] = from;
      }
      if ((start >= 0) != (end >= 0)) {
        corners[count++] = lerp(from, to, start / (start - end));
      }
    }
  }

  std::array<Vec, 16> corners;
  size_t count = 3;
};

}  // namespace

bool is_flat_enough(const Triangle& triangle, float slope) {
  // A ramp that is modelled at the limit counts, however its corners were rounded.
  constexpr float spare_degrees = 0.1F;
  const Vec normal = triangle.normal();
  return std::abs(normal.y) >
         length(normal) * std::cos((slope + spare_degrees) * std::numbers::pi_v<float> / 180);
}

std::optional<float> height_at(const Triangle& triangle, Vec point) {
  const auto weight = [&](Vec from, Vec to) {
    return (double{from.z} - point.z) * (double{to.x} - point.x) -
           (double{from.x} - point.x) * (double{to.z} - point.z);
  };
  const auto& [a, b, c] = triangle;
  const double u = weight(b, c);
  const double v = weight(c, a);
  const double w = weight(a, b);
  if (u + v + w == 0 || (std::min({u, v, w}) < 0 && std::max({u, v, w}) > 0)) {
    return std::nullopt;
  }
  return static_cast<float>((u * a.y + v * b.y + w * c.y) / (u + v + w));
}

TriangleTree::TriangleTree(std::vector<Triangle> all) : triangles_(std::move(all)) {
  std::vector<Node> leaves;
  leaves.reserve(triangles_.size());
  for (const Triangle& triangle : triangles_) {
    leaves.push_back({box_around(triangle), 1, static_cast<uint32_t>(leaves.size())});
  }
  nodes_.reserve(2 * leaves.size());
  build(leaves);
}

void TriangleTree::build(std::span<Node> leaves) {
  if (leaves.size() <= 1) {
    nodes_.insert(nodes_.end(), leaves.begin(), leaves.end());
    return;
  }
  Box box = leaves[0].box;
  Box middles{box.middle(), box.middle()};
  for (const Node& leaf : leaves) {
    box = box.joined(leaf.box);
    middles = middles.joined({leaf.box.middle(), leaf.box.middle()});
  }
  nodes_.push_back({box, static_cast<uint32_t>(2 * leaves.size() - 1), 0});
  const Vec size = middles.high - middles.low;
  const uint32_t axis = size.x >= std::max(size.y, size.z) ? 0 : (size.z >= size.y ? 2 : 1);
  const size_t half = leaves.size() / 2;
  std::ranges::nth_element(leaves, leaves.begin() + static_cast<ptrdiff_t>(half), {},
                           [&](const Node& leaf) { return leaf.box.middle()[axis]; });
  build(leaves.first(half));
  build(leaves.subspan(half));
}

std::optional<TriangleTree::Hit> TriangleTree::ground_at(Vec point, float below,
                                                         float above) const {
  std::optional<Hit> found;
  each_in({point - upward(below), point + upward(above)}, [&](uint32_t index) {
    const std::optional<float> height = height_at(triangles_[index], point);
    if (height && *height <= point.y + above &&
        *height >= (found ? found->point.y : point.y - below)) {
      found = {index, {point.x, *height, point.z}};
    }
  });
  return found;
}

// Möller and Trumbore's test.
std::optional<TriangleTree::Hit> TriangleTree::first_hit(Vec from, Vec to) const {
  std::optional<Hit> found;
  float nearest = 1;
  each_in({lowest(from, to), highest(from, to)}, [&](uint32_t index) {
    const auto& [a, b, c] = triangles_[index];
    const Vec p = cross_product(to - from, c - a);
    const Vec q = cross_product(from - a, b - a);
    const float volume = dot(b - a, p);
    if (volume == 0) {
      return;
    }
    const float u = dot(from - a, p) / volume;
    const float v = dot(to - from, q) / volume;
    const float share = dot(c - a, q) / volume;
    if (u >= 0 && v >= 0 && u + v <= 1 && share >= 0 && share < nearest) {
      nearest = share;
      found = {index, lerp(from, to, share)};
    }
  });
  return found;
}

std::vector<Vec> TriangleTree::corners_in(const Passage& passage) const {
  const Vec way = passage.to - passage.from;
  const float run = length(flattened(way));
  std::vector<Vec> found;
  if (run == 0) {
    return found;
  }
  const Vec along = flattened(way) * (1 / run);
  const Vec across = inward_of(along);
  const auto local = [&](Vec point) {
    const Vec offset = point - passage.from;
    return Vec{dot(offset, along), offset.y - dot(offset, along) * way.y / run,
               dot(offset, across)};
  };
  const Box inside{{0, passage.bottom, passage.near_side}, {run, passage.top, passage.far_side}};
  const Vec near_side = across * passage.near_side;
  const Vec far_side = across * passage.far_side;
  const Box around{
      lowest(passage.from, passage.to) + lowest(near_side, far_side) + upward(passage.bottom),
      highest(passage.from, passage.to) + highest(near_side, far_side) + upward(passage.top)};
  each_in(around, [&](uint32_t index) {
    const auto& [a, b, c] = triangles_[index];
    ClippedPolygon polygon{{local(a), local(b), local(c)}};
    for (uint32_t axis = 0; axis < 3 && polygon.count > 0; ++axis) {
      polygon.keep(axis, inside.low[axis], 1);
      polygon.keep(axis, inside.high[axis], -1);
    }
    found.insert(found.end(), polygon.corners.data(), polygon.corners.data() + polygon.count);
  });
  return found;
}

}  // namespace beset::internal::bake
