// How far each cell of a tile is from the walls, and which walls those are.
#pragma once

#include "nav/grid/tile.h"

namespace beset::internal {

// From a cell's centre to the farthest that one step from within it can go, in cells.
inline constexpr float step_reach = 1.5F;

// Whether any face of those shapes that meets the mask comes that near the square.
bool has_face_near(const Shapes& shapes, uint32_t mask, const Box& box, float range);

class ClearanceMap {
 public:
  ClearanceMap(const Walls& walls, const Lattice& lattice, Cell tile, const Allocator& allocator);

  // Whether no wall, and no side of the bounds, is near enough to measure. It needs no measuring.
  [[nodiscard]] bool is_open() const;
  // False when there is no memory.
  [[nodiscard]] bool measure();

  // Cells are counted from the tile's first.
  [[nodiscard]] Vec centre(Cell cell) const { return lattice_.centre(first_ + cell); }
  // From a cell's centre, as far as easing its node or testing its links can look.
  [[nodiscard]] float sight() const {
    return (2 - brush_share) * radius_ + longest_step * lattice_.spacing;
  }
  // Those within that sight. They last until the next call.
  Walls walls_round(Cell cell);
  [[nodiscard]] size_t face_count() const { return faces_.size(); }

  float roomy;  // a clearance that leaves room for a body anywhere in the cell
  Box area;     // of the cells' centres
  std::array<float, nodes_per_tile> clearances{};  // up to `roomy`; at most 0 inside a wall
  std::array<float, nodes_per_tile> seconds{};     // to the second nearest face, or the bounds
  std::array<bool, nodes_per_tile> is_plain{};
  std::array<uint8_t, nodes_per_tile> cuts{};  // which of the first four steps meet a plain face
  uint64_t gaps = 0;                           // as in a tile

 private:
  [[nodiscard]] std::optional<Cell> corner_at(Vec point) const;
  bool list_faces();
  void measure_clearance();
  void draw(const Face& face, uint32_t bit, bool runs_between,
            std::array<float, nodes_per_tile>& from_others);
  bool cut_links(const Face& face);
  void note_gaps_beside(const Face& face);
  void find_insides();

  const Walls& walls_;
  const Lattice& lattice_;
  float radius_;
  Cell first_;
  Buffer<const Face*> faces_;  // that any of its nodes may feel
  Buffer<const Face*> few_;
  std::array<uint32_t, nodes_per_tile> seen_{};  // the faces in sight, by their places modulo 32
  std::array<float, tile_nodes> columns_{};      // the x of each
};

}  // namespace beset::internal
