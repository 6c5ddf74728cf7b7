// One tile's triangles, as half-edges, kept Delaunay within each sheet of ground that does not lie
// over itself.
#pragma once

#include <utility>

#include "surface/triangles.h"

namespace beset::internal::bake {

// Half-edge 3t + k runs from corner k of triangle t to the next. Triangles face up.
class TileMesh {
 public:
  static constexpr uint32_t none = UINT32_MAX;

  static uint32_t next(uint32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }

  [[nodiscard]] Vec start(uint32_t edge) const { return points[corners[edge]]; }
  [[nodiscard]] Vec end(uint32_t edge) const { return start(next(edge)); }
  [[nodiscard]] Triangle triangle(uint32_t index) const {
    return {start(3 * index), start(3 * index + 1), start(3 * index + 2)};
  }
  [[nodiscard]] uint32_t triangle_count() const { return static_cast<uint32_t>(sheets.size()); }
  [[nodiscard]] bool is_collapsed(uint32_t edge) const {
    return corners[edge] == corners[next(edge)];
  }
  [[nodiscard]] bool is_constrained(uint32_t edge) const {
    return twins[edge] == none || sheets[twins[edge] / 3] != sheets[edge / 3];
  }

  // Call it once the points, corners and sheets are in.
  void connect();
  void make_delaunay();
  void split_triangle(uint32_t index, Vec point);
  void split_edge(uint32_t edge, Vec point);
  // The half-edges that leave the start of a boundary edge, from that edge round to the last.
  [[nodiscard]] std::vector<uint32_t> fan_from(uint32_t edge) const;
  // Merges the point of such a fan with the next along the boundary, or else the one before.
  void collapse(std::span<const uint32_t> fan, bool forwards);

  std::vector<Vec> points;  // x and z are in cells
  std::vector<uint32_t> corners;
  std::vector<uint32_t> twins;
  std::vector<uint16_t> sheets;
  std::vector<uint32_t> changed;  // triangles, for the caller to take

 private:
  void pair_up(uint32_t edge, uint32_t twin);
  uint32_t cut_from(uint32_t edge);
  void flip_until_delaunay(std::vector<uint32_t> edges);
};

}  // namespace beset::internal::bake
