// A simple hash grid, so that the lab judges the horde without the runtime's own index.
#pragma once

#include <vector>

#include "common/math/vec.h"

namespace beset::lab {

class PointGrid {
 public:
  // In 2D it ignores heights.
  PointGrid(float cell_size, size_t most_points, uint32_t dimensions);

  // Points are numbered in the order they are added.
  void add(internal::Vec point);

  // Visits once the number of each point that may be within `range`.
  template <class Visit>
  void for_each_near(internal::Vec point, float range, Visit visit) const {
    const internal::Vec reach{range, range, range};
    const Cell low = cell_of(point - reach);
    const Cell high = cell_of(point + reach);
    const auto side = [](int32_t from, int32_t to) { return static_cast<double>(to) - from + 1; };
    if (side(low.x, high.x) * side(low.y, high.y) * side(low.z, high.z) >
        static_cast<double>(entries_.size())) {
      for (uint32_t index = 0; index < entries_.size(); ++index) {
        visit(index);
      }
      return;
    }
    for (Cell cell = low; cell.z <= high.z; ++cell.z) {
      for (cell.y = low.y; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
          for (uint32_t index = heads_[bucket_of(cell)]; index != none;
               index = entries_[index].next) {
            if (entries_[index].cell == cell) {
              visit(index);
            }
          }
        }
      }
    }
  }

 private:
  static constexpr uint32_t none = UINT32_MAX;

  struct Cell {
    int32_t x, y, z;
    bool operator==(const Cell&) const = default;
  };
  struct Entry {
    Cell cell;
    uint32_t next;
  };

  [[nodiscard]] Cell cell_of(internal::Vec point) const;
  [[nodiscard]] size_t bucket_of(Cell cell) const {
    return (static_cast<uint32_t>(cell.x) + static_cast<uint32_t>(cell.y) * 0x9E3779B1U +
            static_cast<uint32_t>(cell.z) * 0x85EBCA77U) &
           (heads_.size() - 1);
  }

  float per_length_;
  bool flat_;
  std::vector<uint32_t> heads_;
  std::vector<Entry> entries_;
};

}  // namespace beset::lab
