// Where a body of one radius can stand and step, as a grid of nodes.
//
// A node lies at its cell's centre, or is eased off the walls within the cell, so passages need
// not line up with the grid. Cells are worked out when first asked for, and depend only on the
// walls and the ground.
#pragma once

#include "geometry/free_place.h"
#include "nav/grid/crowding.h"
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

struct Node {
  static constexpr float tolls_per_cost = 8;

  int16_t shift_x = 0;  // from the centre, in 1/32,768 of a cell
  int16_t shift_y = 0;
  uint8_t links = 0;  // a bit for each of `steps`
  uint8_t toll = 0;   // what its ground adds to the cost of a step, in eighths
  bool placed : 1 = false;
  bool linked : 1 = false;
  bool free : 1 = false;
  bool tight : 1 = false;  // a wall is near enough to matter to a body anywhere in the cell
  bool plain : 1 = false;  // the cells round it are wholly floor or wall, with room for the body

  [[nodiscard]] bool centred() const { return shift_x == 0 && shift_y == 0; }
  [[nodiscard]] bool leads(uint32_t step) const { return ((uint32_t{links} >> step) & 1U) != 0; }
  [[nodiscard]] Vec shift() const { return Cell{shift_x, shift_y}.as_vec() * 0x1p-15F; }
};

// Whether a body at `from` can go straight to touch a target at `to`.
bool in_plain_reach(const Walls& walls, Vec from, float radius, Vec to, float its_radius);

class NavGrid {
 public:
  // Past this many cells, a grid is a window.
  static constexpr float most_cells = 2200.0F * 2200;

  NavGrid() = default;
  // It covers all the walls and ground, unless they are too wide or `roams` is set. Then it is a
  // window round `middle`.
  NavGrid(const Allocator& allocator, const Scenery& scenery, AgentProfile profile, Vec middle,
          bool roams);

  [[nodiscard]] bool allocate();
  // Returns false if the change is one that it must be made afresh for.
  [[nodiscard]] bool forget(const Box& change);

  [[nodiscard]] Walls walls() const { return Walls(*scenery_, profile_.flies_over); }
  [[nodiscard]] AgentProfile profile() const { return profile_; }
  [[nodiscard]] float radius() const { return profile_.radius; }
  [[nodiscard]] float spacing() const { return spacing_; }
  // The cells in 32 tiles, or with no tiles, 32.
  [[nodiscard]] int32_t near_cells() const { return near_cells_; }
  [[nodiscard]] Cell size() const { return size_; }
  // A window does only for what is well inside it.
  [[nodiscard]] bool serves(Vec anchor) const { return !core_ || core_->contains(anchor); }

  // Of a step to the cell, for each cell of length.
  [[nodiscard]] float cost_at(Cell cell, bool minds_crowds) const {
    const float ground = 1 + static_cast<float>(nodes_[index_of(cell)].toll) / Node::tolls_per_cost;
    return minds_crowds ? std::min(ground + crowding.toll_at(cell), highest_cost) : ground;
  }
  static constexpr float highest_cost = 24;
  Crowding crowding;
  uint64_t kept_until = 0;  // the tick, even with no route on it

  [[nodiscard]] Cell cell_at(Vec point) const {
    const Vec cells = (point - origin_) * per_length_;
    return {cell_of(cells.x), cell_of(cells.y)};
  }
  [[nodiscard]] bool holds(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
  }
  // The point itself, or the centre line of the border cells.
  [[nodiscard]] Vec nearest_inside(Vec point) const {
    return holds(cell_at(point))
               ? point
               : Box{centre({0, 0}), centre(size_ + Cell{-1, -1})}.nearest_to(point);
  }

  // Whether a body can go straight between two places where it fits.
  [[nodiscard]] bool passable(Vec from, Vec to, float sweep) const;

  const Node& node(Cell cell) {
    const Node& found = at(cell);
    return found.placed ? found : place(cell);
  }
  const Node& linked_node(Cell cell) {
    const Node& found = at(cell);
    return found.linked ? found : link(cell);
  }
  Vec position(Cell cell) { return centre(cell) + node(cell).shift() * spacing_; }
  // Of a node that is known to be near a wall.
  [[nodiscard]] std::optional<Vec> tight_position(Cell cell) const {
    const Node& found = nodes_[index_of(cell)];
    return found.placed && found.tight ? std::optional(centre(cell) + found.shift() * spacing_)
                                       : std::nullopt;
  }

  // Reading makes it afresh, with its nodes yet to be worked out.
  void serialize(Serializer& serializer, const Allocator& allocator, const Scenery& scenery);

 private:
  [[nodiscard]] size_t index_of(Cell cell) const {
    return static_cast<size_t>(cell.y) * static_cast<size_t>(size_.x) + static_cast<size_t>(cell.x);
  }
  Node& at(Cell cell) { return nodes_[index_of(cell)]; }
  [[nodiscard]] Vec centre(Cell cell) const {
    return origin_ + (cell.as_vec() + Vec{0.5F, 0.5F}) * spacing_;
  }
  const Node& place(Cell cell);
  const Node& link(Cell cell);

  const Scenery* scenery_ = nullptr;
  AgentProfile profile_;
  int32_t near_cells_ = 0;
  std::optional<Box> core_;
  Box covered_;
  float spacing_ = 0;
  float per_length_ = 0;
  bool fits_tiles_ = false;  // a cell is a tile, and has room for the body
  Vec origin_;
  Cell size_;
  Buffer<Node> nodes_;
};

// How far from a target, in cells, a body that touches it may stand.
inline int32_t body_reach(const NavGrid& grid) {
  constexpr float reach_in_radii = 1.5F;
  constexpr int32_t most_cells = 30;
  return std::min(cell_of(reach_in_radii * grid.radius() / grid.spacing()) + 2, most_cells);
}

}  // namespace beset::internal
