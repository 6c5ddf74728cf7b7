// How jammed each block of a grid's cells has lately been.
#pragma once

#include "core/serializer.h"
#include "nav/grid/cell.h"

namespace beset::internal {

class Crowding {
 public:
  // Each enemy is counted, and each block fades, once in so many ticks.
  static constexpr uint32_t period = 16;

  Crowding() = default;
  // A block is wide enough for a few bodies, so that a route cannot thread between them.
  Crowding(const Allocator& allocator, float radius_in_cells);
  [[nodiscard]] bool allocate(Cell cells);

  // `area` is in cells, times how far the body is blocked.
  void add(Cell cell, float area);
  void fade(uint64_t tick);

  [[nodiscard]] bool has_any() const { return has_any_; }
  // What a step there costs, beyond the usual 1.
  [[nodiscard]] float toll_at(Cell cell) const {
    return static_cast<float>(std::clamp<int32_t>(blocks_[index_of(cell)] - tolerated, 0, packed)) *
           (highest_toll / packed);
  }

  void serialize(Serializer& serializer);

 private:
  // What a block comes to when it is full of bodies that are stopped, and what goes unnoticed.
  static constexpr int32_t packed = 4096;
  static constexpr int32_t tolerated = 512;
  // More sends more to other doors, but spreads a queue out along its wall.
  static constexpr float highest_toll = 5;

  [[nodiscard]] size_t index_of(Cell cell) const {
    return (static_cast<size_t>(cell.y) >> shift_) * columns_ +
           (static_cast<size_t>(cell.x) >> shift_);
  }

  uint32_t shift_ = 0;
  size_t columns_ = 0;
  Buffer<uint16_t> blocks_;
  uint32_t ticks_to_fade_ = 0;
  bool has_any_ = false;
};

}  // namespace beset::internal
