// How the plane is cut into cells for bodies of one size, and which bodies share a size.
#pragma once

#include "nav/navigator.h"
#include "nav/routing/cell.h"
#include "nav/routing/passages.h"

namespace beset::internal {

// All that decides where a body can go on the flat.
struct AgentProfile {
  float radius = 0;
  uint32_t filter = 0;  // of walls

  bool operator==(const AgentProfile&) const = default;
};

// The level's own tiles, which cells line up with.
struct Tiling {
  explicit Tiling(const Shapes& walls);
  Tiling() = default;

  // The radius whose routes a body takes, unless a gap lies between that and its own.
  [[nodiscard]] float shared_radius(float usual, float radius) const;

  Vec origin;
  float size = 0;         // 0 if it has none
  bool is_whole = false;  // a tile is never split into cells
};

struct Lattice {
  Lattice(const Tiling& tiling, AgentProfile body);
  Lattice() = default;

  [[nodiscard]] Cell cell_at(Vec point) const {
    const Vec cells = (point - origin) * per_length;
    return {cell_of(cells.x), cell_of(cells.y)};
  }
  [[nodiscard]] Vec centre(Cell cell) const {
    return origin + (cell.as_vec() + Vec{0.5F, 0.5F}) * spacing;
  }
  // With each cell's centre at its own coordinates.
  [[nodiscard]] Vec in_cells(Vec point) const {
    return (point - origin) * per_length - Vec{0.5F, 0.5F};
  }
  [[nodiscard]] float near_length() const { return static_cast<float>(near_cells) * spacing; }
  // The cells that routes cover: the walls and ground with a margin, within the bounds.
  [[nodiscard]] CellBox domain(const Scenery& scenery) const;
  // The tiles whose nodes depend on the walls in the box.
  [[nodiscard]] CellBox tiles_that_feel(const Box& change) const;

  uint64_t key = 0;  // of all the rest
  AgentProfile profile;
  Vec origin;
  float spacing = 0;
  float per_length = 0;
  int32_t near_cells = 0;  // in 32 of the level's tiles, or with none, 32
};

// Widths of gaps are rounded down to the rungs of a ladder, which are under 4% apart. A body with
// 5% to spare in a gap therefore takes routes that pass it.
int32_t rung_below(float radius);
float radius_of_rung(int32_t rung);

}  // namespace beset::internal
