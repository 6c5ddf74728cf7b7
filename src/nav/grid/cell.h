#pragma once

#include <array>

#include "common/math/vec.h"

namespace beset::internal {

struct Cell {
  int32_t x = 0;
  int32_t y = 0;

  Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  [[nodiscard]] Vec as_vec() const { return {static_cast<float>(x), static_cast<float>(y)}; }
};

// Round the compass, so that even steps follow an axis and step ± 1 are its neighbours.
inline constexpr std::array<Cell, 8> steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

}  // namespace beset::internal
