#include "route/nav_grid.h"

namespace beset::internal {
namespace {

// Past this many cells, the spacing grows instead.
constexpr float most_cells = 1 << 20;
// Open ground round the walls, in cells, from which a body already takes the route.
constexpr float margin_cells = 64;
// From a cell's centre to the farthest that one step from within it can go, in cells.
constexpr float step_reach = 1.5F;

const Wall* first_tile_wall(const Walls& walls) {
  for (uint32_t slot = 0; slot < walls.slots.used(); ++slot) {
    if (walls.slots.alive(slot) && walls.list[slot].shape == BESET_SHAPE_TILES) {
      return &walls.list[slot];
    }
  }
  return nullptr;
}

Box clipped_to_bounds(const Walls& walls, const Box& box) {
  const auto& bounds = walls.bounds();
  return bounds ? Box{bounds->nearest_to(box.low), bounds->nearest_to(box.high)} : box;
}

// Tiles alone need a node a tile, whatever the body. Other shapes need nodes closer than a body is
// wide; among tiles those still line up with them.
float spacing_for(const Walls& walls, const Wall* tiles, float radius) {
  if (tiles != nullptr && walls.slots.count() == 1) {
    return tiles->tile_size;
  }
  const Box box = clipped_to_bounds(walls, walls.extent());
  const Vec size = box.high - box.low;
  const float finest = std::max(std::sqrt(size.x * size.y / most_cells),
                                std::max(size.x, size.y) * 2 * margin_cells / most_cells);
  if (tiles == nullptr || finest > 4 * tiles->tile_size) {
    return std::max(1.5F * radius, finest);
  }
  const float wanted = std::ceil(tiles->tile_size / (2 * radius));
  return tiles->tile_size / std::max(1.0F, std::min(wanted, std::floor(tiles->tile_size / finest)));
}

}  // namespace

bool in_plain_reach(const Walls& walls, Vec from, float radius, Vec to, float target_radius) {
  const float travel = std::max(0.0F, length(to - from) - radius - target_radius);
  const Vec stop = from + direction_or(to - from, {}) * travel;
  return walls.is_clear(from, stop, sweep_radius(from, radius)) && walls.is_clear(stop, to, 0);
}

NavGrid::NavGrid(const Allocator& allocator, const Walls& walls, float radius)
    : walls_(&walls), radius_(radius), nodes_(allocator) {
  const Wall* tiles = first_tile_wall(walls);
  spacing_ = spacing_for(walls, tiles, radius);
  per_length_ = 1 / spacing_;
  plain_ = tiles != nullptr && walls.slots.count() == 1 && 2 * radius <= spacing_;
  const float margin = std::min(margin_cells + 2 * radius * per_length_, 4 * margin_cells);
  const Box box = clipped_to_bounds(walls, walls.extent().widened(margin * spacing_));
  origin_ = tiles != nullptr ? tiles->points[0] : box.low;
  origin_ = origin_ + cell_at(box.low).as_vec() * spacing_;
  size_ = cell_at(box.high) + Cell{1, 1};
  size_ = {std::max(size_.x, 1), std::max(size_.y, 1)};
}

bool NavGrid::allocate() {
  return nodes_.resize(static_cast<size_t>(size_.x) * static_cast<size_t>(size_.y));
}

const Node& NavGrid::place(Cell cell) {
  Node& node = at(cell);
  node.placed = true;
  const Vec middle = centre(cell);
  const float roomy = radius_ + step_reach * spacing_;
  const float clearance = walls_->in_outline(middle) ? 0 : walls_->nearest(middle, roomy).distance;
  node.tight = clearance < roomy;
  node.free = clearance >= sweep_radius(middle, radius_);
  if (node.free || clearance <= 0) {
    return node;
  }
  if (const auto eased = ease_off_walls(*walls_, middle, radius_)) {
    const Vec shift = (*eased - middle) * per_length_;
    node.free = std::max(std::abs(shift.x), std::abs(shift.y)) < 0.51F;
    if (node.free) {
      node.shift_x = static_cast<int16_t>(shift.x * 0x1p15F);
      node.shift_y = static_cast<int16_t>(shift.y * 0x1p15F);
    }
  }
  return node;
}

// A step that brushes a corner will do if there is a clear lane just beside it.
bool NavGrid::passable(Vec from, Vec to) const {
  const float sweep = sweep_radius(from, radius_);
  const Gap gap = walls_->nearest_to_segment(from, to, sweep);
  if (gap.distance >= sweep) {
    return true;
  }
  const Vec aside = gap.normal * (radius_ - gap.distance);
  return gap.distance > radius_ * brush_share &&
         walls_->is_clear(from + aside, to + aside, sweep) &&
         walls_->nearest(lerp(from, to, 0.5F) + aside, sweep).distance >= sweep;
}

const Node& NavGrid::link(Cell cell) {
  const bool tight = node(cell).tight;
  Node& own = at(cell);
  own.linked = true;
  for (uint32_t step = 0; own.free && step < steps.size(); ++step) {
    const Cell next = cell + steps[step];
    if (!holds(next) || !node(next).free) {
      continue;
    }
    // Tested from the same end both ways, so that a link is mutual.
    const bool forwards = step < 4;
    if (!tight || !node(next).tight ||
        passable(position(forwards ? cell : next), position(forwards ? next : cell))) {
      own.links = static_cast<uint8_t>(own.links | 1U << step);
    }
  }
  return own;
}

}  // namespace beset::internal
