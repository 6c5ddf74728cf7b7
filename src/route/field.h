// The distance to one anchor from every node, and the way there, at any angle.
//
// Tsitsiklis's method for the eikonal equation: Dijkstra's search, where a node may also be
// reached through a point between two of its neighbours. Every step is longer than a bucket of
// the queue is wide, so the queue needs no sorting. The search stops and resumes under a budget.
#pragma once

#include "route/nav_grid.h"

namespace beset::internal {

class Field {
 public:
  struct Entry {
    float distance = infinity;  // in cells
    int16_t aim_x = 0;          // from the node to the next point, in 1/8,192 of a cell
    int16_t aim_y = 0;

    [[nodiscard]] Vec aim() const { return Cell{aim_x, aim_y}.as_vec() * 0x1p-13F; }
    // From here a body goes straight for the target.
    [[nodiscard]] bool is_source() const { return aim_x == 0 && aim_y == 0; }
  };

  // A search ends `range` cells from its anchor, which may be infinity.
  Field(const Allocator& allocator, float range);

  // Needed before the first search.
  [[nodiscard]] bool reserve(const NavGrid& grid);
  void start(const NavGrid& grid, Vec anchor, float anchor_radius);
  // Searches on, and returns what is left of the budget, which counts cells.
  int64_t advance(NavGrid& grid, int64_t budget);

  [[nodiscard]] bool busy() const { return phase_ != Phase::idle; }
  [[nodiscard]] const std::optional<Vec>& anchor() const { return anchor_; }

  [[nodiscard]] bool in_window(Cell cell) const {
    return static_cast<uint32_t>(cell.x - corner_.x) < static_cast<uint32_t>(size_.x) &&
           static_cast<uint32_t>(cell.y - corner_.y) < static_cast<uint32_t>(size_.y);
  }
  // Null until the search has settled the cell.
  [[nodiscard]] const Entry* find(Cell cell) const {
    if (!in_window(cell)) {
      return nullptr;
    }
    const size_t index = index_of(cell);
    return index < entries_.size() && entries_[index].distance < settled_ ? &entries_[index]
                                                                          : nullptr;
  }

 private:
  enum class Phase : uint8_t { idle, clearing, searching };
  enum class Access : uint8_t { body, sight, any };
  static constexpr uint32_t ring_size = 32;
  static constexpr float bucket_width = 0.5F;

  static uint32_t bucket_of(float distance) {
    return static_cast<uint32_t>(distance / bucket_width);
  }
  // Of a window that is smaller than the grid. At the grid's own edge, links stop by themselves.
  [[nodiscard]] bool on_edge(Cell cell) const {
    return range_ < infinity && !(in_window(cell + Cell{-1, -1}) && in_window(cell + Cell{1, 1}));
  }
  [[nodiscard]] size_t index_of(Cell cell) const {
    return static_cast<size_t>(cell.y - corner_.y) * static_cast<size_t>(size_.x) +
           static_cast<size_t>(cell.x - corner_.x);
  }

  int64_t clear(int64_t budget);
  bool seed(NavGrid& grid, Vec anchor, Access access, int32_t reach);
  int64_t search(NavGrid& grid, int64_t budget);
  void expand(NavGrid& grid, Cell cell);
  void offer(Entry& entry, Cell cell, float distance, Vec aim);
  void abandon();

  Phase phase_ = Phase::idle;
  std::optional<Vec> anchor_;
  float anchor_radius_ = 0;
  float range_;
  Cell corner_;
  Cell size_;
  float settled_ = 0;  // every distance below this is final
  uint32_t bucket_ = 0;
  size_t queued_ = 0;
  Buffer<Entry> entries_;
  std::array<Buffer<Cell>, ring_size> ring_;
};

}  // namespace beset::internal
