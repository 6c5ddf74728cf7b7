// How the plane is cut into cells for bodies of one size, and which bodies share a size.
#pragma once

#include "geometry/free_place.h"
#include "nav/grid/cell.h"
#include "nav/navigator.h"

namespace beset::internal {

// The radius to test a way with. A body that touches a wall must find the way along it clear, and
// must fit through any gap that it finds clear.
inline float sweep_radius(Vec position, float radius) {
  constexpr float slops = 0.75F;
  return radius - slops * slop_at(position, radius);
}

// The radius to link nodes with. It is stricter, since a body cannot squeeze between two corners.
inline float link_radius(Vec position, float radius) {
  constexpr float slops = 0.05F;
  constexpr float precision = 2.2e-7F;  // of a coordinate
  return std::max(sweep_radius(position, radius),
                  radius - std::max(slops * wall_slop * radius, precision * length(position)));
}

// A step may pass a corner this closely, as a share of the radius, since the body slides round it.
inline constexpr float brush_share = 0.5F;

// Whether a body can go straight between two places where it fits, if `sweep` is kept clear.
bool is_passable(const Walls& walls, Vec from, Vec to, float radius, float sweep);
// Whether a body at `from` can go straight to touch a target at `to`.
bool in_plain_reach(const Walls& walls, Vec from, float radius, Vec to, float its_radius);

// The level's own tiles, which cells line up with.
struct Tiling {
  explicit Tiling(const Shapes& walls);
  Tiling() = default;

  // The radius whose routes a body takes, unless a gap lies between that and its own.
  [[nodiscard]] float shared_radius(const Kind& kind, float radius) const;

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
