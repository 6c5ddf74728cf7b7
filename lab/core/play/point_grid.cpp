#include "core/play/point_grid.h"

#include <bit>

namespace beset::lab {

PointGrid::PointGrid(float cell_size, size_t most_points, uint32_t dimensions)
    : per_length_(1 / cell_size),
      flat_(dimensions == 2),
      heads_(std::bit_ceil(2 * most_points), none) {
  entries_.reserve(most_points);
}

PointGrid::Cell PointGrid::cell_of(internal::Vec point) const {
  const internal::Vec cells = point * per_length_;
  return {internal::cell_of(cells.x), internal::cell_of(cells.y),
          flat_ ? 0 : internal::cell_of(cells.z)};
}

void PointGrid::add(internal::Vec point) {
  const Cell cell = cell_of(point);
  uint32_t& head = heads_[bucket_of(cell)];
  entries_.push_back({cell, head});
  head = static_cast<uint32_t>(entries_.size() - 1);
}

}  // namespace beset::lab
