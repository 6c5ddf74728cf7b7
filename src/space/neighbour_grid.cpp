#include "space/neighbour_grid.h"

#include <bit>

#include <numeric>

#include "simd/instruction_set.h"
#include "space/cell_keys.h"

namespace beset::internal {
namespace {

// Radii in one class differ by at most this, so that a cell never holds many of its smallest.
constexpr float class_ratio = 2;
// Looking across two large classes costs more than fuller cells do, so those may span this much.
constexpr float wide_class_ratio = 3.5F;
constexpr ptrdiff_t large_class = 48;
// Rounding must not put two bodies in reach of each other two cells apart.
constexpr float cell_slack = 1.01F;
constexpr uint32_t smallest_table = 512;

uint32_t table_size_for(uint32_t population) {
  return std::max(smallest_table, std::bit_ceil(population + population / 2));
}

// Strides are odd, so that a long column of cells does not fold onto itself.
void set_strides(SizeClass& size, uint32_t dimensions) {
  const auto bits = static_cast<uint32_t>(std::popcount(size.key_mask));
  const uint32_t y_bits = (bits + dimensions - 1) / dimensions;
  size.y_stride = (1U << y_bits) + 1;
  size.z_stride = dimensions == 3 ? size.y_stride * ((1U << ((bits - y_bits) / 2)) + 1) + 2 : 0;
}

}  // namespace

bool NeighbourGrid::reserve(uint32_t capacity) {
  const auto grow = [](auto& buffer, size_t size) {
    return buffer.resize(std::max(size, buffer.size()));
  };
  const size_t rows = size_t{capacity} + widest_lanes;
  const size_t cells = 3 * size_t{capacity} + size_t{most_classes} * smallest_table;
  return grow(keys_, rows) && shuffle_.reserve(rows) && grow(spare_floats_, rows) &&
         grow(starts_, cells + 2);
}

// Each pass takes the smallest body that is left, and all that are near enough its size. For now a
// class's `end_row` holds its population.
void NeighbourGrid::classify(const Horde& horde) {
  const std::span<const float> radii = std::span(horde.columns.radius).first(horde.count());
  float smallest = radii.empty() ? infinity : std::ranges::min(radii);
  for (class_count_ = 0; smallest < infinity; ++class_count_) {
    const auto just_beyond = std::ranges::count_if(radii, [&](float radius) {
      return radius > smallest * class_ratio && radius <= smallest * wide_class_ratio;
    });
    const float ratio = just_beyond >= large_class ? wide_class_ratio : class_ratio;
    const float limit = class_count_ + 1 == most_classes ? infinity : smallest * ratio;
    SizeClass size;
    float next = infinity;
    for (const float radius : radii) {
      const bool inside = radius >= smallest && radius <= limit;
      size.end_row += inside ? 1 : 0;
      size.largest_radius = std::max(size.largest_radius, inside ? radius : 0);
      next = std::min(next, radius > limit ? radius : infinity);
    }
    classes_[class_count_] = size;
    smallest = next;
  }
}

void NeighbourGrid::lay_out_tables(const Horde& horde) {
  uint32_t rows = 0;
  table_size_ = 0;
  for (SizeClass& size : std::span(classes_).first(class_count_)) {
    const uint32_t population = size.end_row;
    size.first_row = rows;
    rows += population;
    size.end_row = rows;
    size.table_start = table_size_;
    size.cells_per_length = 1 / (2 * size.largest_radius * contact_reach * cell_slack);
    size.key_mask = table_size_for(population) - 1;
    set_strides(size, horde.dimensions);
    table_size_ += size.key_mask + 1;
  }
}

// A counting sort. It counts two places up, so that the fill leaves each key's start in place.
void NeighbourGrid::order_by_key(uint32_t count) {
  uint32_t* starts = starts_.data();
  const uint32_t* keys = keys_.data();
  uint32_t* order = shuffle_.order.data();
  std::fill_n(starts, table_size_ + 2, 0U);
  for (uint32_t row = 0; row < count; ++row) {
    ++starts[keys[row] + 2];
  }
  std::partial_sum(starts, starts + table_size_ + 2, starts);
  for (uint32_t row = 0; row < count; ++row) {
    order[starts[keys[row] + 1]++] = row;
  }
}

void NeighbourGrid::sort(Horde& horde, beset_simd simd) {
  if (horde.disturbed) {
    classify(horde);
    lay_out_tables(horde);
    horde.disturbed = false;
  }
  const uint32_t count = horde.count();
  find_cell_keys(horde, classes(), keys_, simd);
  order_by_key(count);
  // The keys are spent, so their buffer is the spare for columns of words.
  shuffle_.apply(horde.columns, count, spare_floats_, keys_, simd);
  uint32_t* row_of_slot = horde.row_of_slot.data();
  const uint32_t* slots = horde.columns.slot.data();
  for (uint32_t row = 0; row < count; ++row) {
    row_of_slot[slots[row]] = row;
  }
}

}  // namespace beset::internal
