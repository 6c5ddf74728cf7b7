// Whether places have a way to an anchor, at once. A field would take many ticks to say.
#pragma once

#include "nav/grid/nav_grid.h"

namespace beset::internal {

class Flood {
 public:
  explicit Flood(const Allocator& allocator) : seen_(allocator), queue_(allocator) {}

  // Only ways that stay within `range` of the anchor count.
  [[nodiscard]] bool reserve(const NavGrid& grid, float range);
  void start(NavGrid& grid, const Ball& anchor, float range);
  // It spreads only as far as it must to answer. The body fits at `place`.
  bool reaches(NavGrid& grid, Vec place);

 private:
  // Null outside the window.
  uint8_t* seen_at(Cell cell);
  void enter(Cell cell);

  Cell low_;
  Cell size_;
  Buffer<uint8_t> seen_;
  Buffer<Cell> queue_;
  size_t next_ = 0;
};

}  // namespace beset::internal
