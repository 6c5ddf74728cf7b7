// Where a body of one radius can stand and step, as a grid of nodes.
//
// A node lies at its cell's centre, or is eased off the walls within the cell, so passages need
// not line up with the grid. Cells are worked out when first asked for, and depend only on the
// walls.
#pragma once

#include <array>

#include "space/free_place.h"

namespace beset::internal {

// The radius to test a way with. A body that touches a wall must find the way along it clear, and
// must fit through any gap that it finds clear.
inline float sweep_radius(Vec position, float radius) {
  return radius - 0.75F * slop_at(position, radius);
}

// A step may pass a corner this closely, as a share of the radius, since the body slides round it.
inline constexpr float brush_share = 0.5F;

struct Cell {
  int32_t x = 0;
  int32_t y = 0;

  Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  [[nodiscard]] Vec as_vec() const { return {static_cast<float>(x), static_cast<float>(y)}; }
};

// Round the compass, so that even steps follow an axis and step ± 1 are its neighbours.
inline constexpr std::array<Cell, 8> steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

struct Node {
  int16_t shift_x = 0;  // from the centre, in 1/32,768 of a cell
  int16_t shift_y = 0;
  uint8_t links = 0;  // a bit for each of `steps`
  bool placed : 1 = false;
  bool linked : 1 = false;
  bool free : 1 = false;
  bool tight : 1 = false;  // a wall is near enough to matter to a body anywhere in the cell

  [[nodiscard]] bool centred() const { return shift_x == 0 && shift_y == 0; }
  [[nodiscard]] bool leads(uint32_t step) const { return ((uint32_t{links} >> step) & 1U) != 0; }
  [[nodiscard]] Vec shift() const { return Cell{shift_x, shift_y}.as_vec() * 0x1p-15F; }
};

// Whether a body at `from` can go straight to touch a target at `to`.
bool in_plain_reach(const Walls& walls, Vec from, float radius, Vec to, float target_radius);

class NavGrid {
 public:
  NavGrid() = default;
  NavGrid(const Allocator& allocator, const Walls& walls, float radius);

  [[nodiscard]] bool allocate();

  [[nodiscard]] const Walls& walls() const { return *walls_; }
  [[nodiscard]] float radius() const { return radius_; }
  [[nodiscard]] float spacing() const { return spacing_; }
  // Every cell is wholly floor or wall, with room for the body.
  [[nodiscard]] bool is_plain() const { return plain_; }
  [[nodiscard]] Cell size() const { return size_; }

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
  [[nodiscard]] bool passable(Vec from, Vec to) const;

  const Node& node(Cell cell) {
    const Node& found = at(cell);
    return found.placed ? found : place(cell);
  }
  const Node& linked_node(Cell cell) {
    const Node& found = at(cell);
    return found.linked ? found : link(cell);
  }
  Vec position(Cell cell) { return centre(cell) + node(cell).shift() * spacing_; }

 private:
  Node& at(Cell cell) {
    return nodes_[static_cast<size_t>(cell.y) * static_cast<size_t>(size_.x) +
                  static_cast<size_t>(cell.x)];
  }
  [[nodiscard]] Vec centre(Cell cell) const {
    return origin_ + (cell.as_vec() + Vec{0.5F, 0.5F}) * spacing_;
  }
  const Node& place(Cell cell);
  const Node& link(Cell cell);

  const Walls* walls_ = nullptr;
  float radius_ = 0;
  float spacing_ = 0;
  float per_length_ = 0;
  bool plain_ = false;
  Vec origin_;
  Cell size_;
  Buffer<Node> nodes_;
};

}  // namespace beset::internal
