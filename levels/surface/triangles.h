// The geometry that the bake works on. Here y is always up, and the level starts at the origin.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "common/math/triangle.h"

namespace beset::internal::bake {

// As in beset_level_def, with no default left to work out.
struct BakeSettings {
  float step = 0;
  float slope = 0;
  float headroom = 0;
  float drop = 0;
  float jump = 0;
  float climb = 0;
  float farthest = 0;  // of the level's points, from the world's origin

  // The runtime joins edges that are no farther apart than this.
  [[nodiscard]] float crack() const { return std::max(headroom / 100, 1e-6F * farthest); }
};

constexpr Vec upward(float height) { return {0, height, 0}; }
constexpr Vec flattened(Vec a) { return {a.x, 0, a.z}; }
// Level, and on the inner side of an edge of a triangle that faces up.
constexpr Vec inward_of(Vec edge) { return {edge.z, 0, -edge.x}; }
inline float area_from_above(const Triangle& triangle) { return std::abs(triangle.normal().y) / 2; }
inline Vec centre_of(const Triangle& t) { return t.a + (t.b - t.a + (t.c - t.a)) * (1.0F / 3); }
inline Box box_around(const Triangle& t) {
  return {lowest(t.a, lowest(t.b, t.c)), highest(t.a, highest(t.b, t.c))};
}

// The find of union-find.
template <class Index>
Index root_among(std::vector<Index>& parents, Index at) {
  while (parents[at] != at) {
    parents[at] = parents[parents[at]];
    at = parents[at];
  }
  return at;
}

// Whichever way it faces.
bool is_flat_enough(const Triangle& triangle, float slope);
// Its height over or under the point, if it is there.
std::optional<float> height_at(const Triangle& triangle, Vec point);

// The space that a body sweeps on a straight way: a box with upright sides and a sloping floor.
struct Passage {
  Vec from, to;
  float near_side, far_side;  // its extent across, along inward_of(to - from)
  float bottom, top;          // over the line between the ends
};

// A bounding volume hierarchy.
class TriangleTree {
 public:
  struct Hit {
    uint32_t triangle;
    Vec point;
  };

  explicit TriangleTree(std::vector<Triangle> all);

  [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }

  // Visits each triangle whose box meets this one.
  template <class Visit>
  void each_in(const Box& box, Visit visit) const {
    for (size_t at = 0; at < nodes_.size();) {
      const Node& node = nodes_[at];
      const bool meets = node.box.low.x <= box.high.x && node.box.high.x >= box.low.x &&
                         node.box.low.z <= box.high.z && node.box.high.z >= box.low.z &&
                         node.box.low.y <= box.high.y && node.box.high.y >= box.low.y;
      if (meets && node.size == 1) {
        visit(node.triangle);
      }
      at += meets ? 1 : node.size;
    }
  }

  // The highest triangle from `below` under the point to `above` over it.
  [[nodiscard]] std::optional<Hit> ground_at(Vec point, float below, float above) const;
  [[nodiscard]] std::optional<Hit> first_hit(Vec from, Vec to) const;
  // The corners of all that is within the passage. Their x is along it, and their z across it.
  [[nodiscard]] std::vector<Vec> corners_in(const Passage& passage) const;

 private:
  struct Node {
    Box box;
    uint32_t size;  // of its subtree, which follows it
    uint32_t triangle;
  };

  void build(std::span<Node> leaves);

  std::vector<Triangle> triangles_;
  std::vector<Node> nodes_;
};

}  // namespace beset::internal::bake
