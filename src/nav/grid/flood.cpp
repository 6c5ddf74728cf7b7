#include "nav/grid/flood.h"

namespace beset::internal {

namespace {

int32_t flood_reach(const NavGrid& grid, float range) {
  constexpr int32_t most_cells = 4096;
  return std::min(cell_of(range / grid.spacing()), most_cells) + 1;
}

}  // namespace

uint8_t* Flood::seen_at(Cell cell) {
  const Cell off = cell - low_;
  const bool is_inside = off.x >= 0 && off.y >= 0 && off.x < size_.x && off.y < size_.y;
  return is_inside ? &seen_[static_cast<size_t>(int64_t{off.y} * size_.x + off.x)] : nullptr;
}

void Flood::enter(Cell cell) {
  if (uint8_t* seen = seen_at(cell); seen != nullptr && std::exchange(*seen, 1) == 0) {
    queue_.push_reserved(cell);
  }
}

// For the window at its largest, so that it does not grow as the anchor leaves an edge.
bool Flood::reserve(const NavGrid& grid, float range) {
  const int32_t side = 2 * flood_reach(grid, range) + 1;
  const auto cells =
      static_cast<size_t>(int64_t{std::min(side, grid.size().x)} * std::min(side, grid.size().y));
  return seen_.resize(cells) && queue_.reserve(cells);
}

void Flood::start(NavGrid& grid, const Ball& anchor, float range) {
  const Vec centre = grid.nearest_inside(anchor.centre);
  const Cell middle = grid.cell_at(centre);
  const int32_t reach = flood_reach(grid, range);
  low_ = {std::max(middle.x - reach, 0), std::max(middle.y - reach, 0)};
  size_ = Cell{std::min(middle.x + reach + 1, grid.size().x),
               std::min(middle.y + reach + 1, grid.size().y)} -
          low_;
  std::ranges::fill(seen_, 0);
  queue_.clear();
  next_ = 0;
  const int32_t close = body_reach(grid);
  for (int32_t y = -close; y <= close; ++y) {
    for (int32_t x = -close; x <= close; ++x) {
      if (const Cell cell = middle + Cell{x, y};
          grid.holds(cell) && grid.node(cell).free &&
          in_plain_reach(grid.walls(), grid.position(cell), grid.radius(), centre, anchor.radius)) {
        enter(cell);
      }
    }
  }
}

bool Flood::reaches(NavGrid& grid, Vec place) {
  place = grid.nearest_inside(place);
  const Cell cell = grid.cell_at(place);
  const uint8_t* seen = seen_at(cell);
  if (seen == nullptr || !grid.node(cell).free ||
      !grid.walls().is_clear(place, grid.position(cell), sweep_radius(place, grid.radius()))) {
    return false;
  }
  for (; *seen == 0 && next_ < queue_.size(); ++next_) {
    const Cell from = queue_[next_];
    const Node node = grid.linked_node(from);
    for (uint32_t step = 0; step < steps.size(); ++step) {
      if (node.leads(step)) {
        enter(from + steps[step]);
      }
    }
  }
  return *seen != 0;
}

}  // namespace beset::internal
