#include "space/neighbour_grid.h"

#include <bit>
#include <cstring>
#include <numeric>
#include <type_traits>

#include "simd/instruction_set.h"
#include "space/cell_keys.h"

namespace beset::internal {
namespace {

// Radii in one class differ by at most this, so that a cell never holds many of its smallest.
constexpr float class_ratio = 2;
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

template <class T>
void permute(Buffer<T>& column, Buffer<T>& spare, const uint32_t* order, uint32_t count) {
  const T* __restrict from = column.data();
  T* __restrict to = spare.data();
  size_t row = 0;
  // Four at a time, so that they go out in one store.
  for (; row + 4 <= count; row += 4) {
    const std::array<T, 4> four{from[order[row]], from[order[row + 1]], from[order[row + 2]],
                                from[order[row + 3]]};
    std::memcpy(to + row, four.data(), sizeof four);
  }
  for (; row < count; ++row) {
    to[row] = from[order[row]];
  }
  column.swap(spare);
}

}  // namespace

bool NeighbourGrid::reserve(uint32_t capacity, uint32_t kinds) {
  const auto grow = [](auto& buffer, size_t size) {
    return buffer.resize(std::max(size, buffer.size()));
  };
  const size_t rows = size_t{capacity} + widest_lanes;
  const size_t cells =
      3 * size_t{capacity} + size_t{std::min(kinds, most_classes)} * smallest_table;
  return grow(keys_, rows) && grow(order_, rows) && grow(spare_floats_, rows) &&
         grow(starts_, cells + 2) && grow(class_of_kind_, kinds);
}

void NeighbourGrid::classify_kinds(const Horde& horde) {
  class_count_ = 0;
  for (float classed_up_to = 0;; ++class_count_) {
    float smallest = infinity;
    for (const Kind& kind : horde.kinds) {
      smallest = kind.radius > classed_up_to ? std::min(smallest, kind.radius) : smallest;
    }
    if (smallest == infinity) {
      return;
    }
    classed_up_to = class_count_ + 1 == most_classes ? infinity : smallest * class_ratio;
    classes_[class_count_] = {};
    for (uint32_t kind = 0; kind < horde.kinds.count(); ++kind) {
      if (horde.kinds[kind].radius >= smallest && horde.kinds[kind].radius <= classed_up_to) {
        class_of_kind_[kind] = class_count_;
      }
    }
  }
}

void NeighbourGrid::lay_out_tables(const Horde& horde) {
  std::array<uint32_t, most_classes> population{};
  for (uint32_t row = 0; row < horde.count(); ++row) {
    const uint32_t index = class_of_kind_[horde.columns.kind[row]];
    ++population[index];
    classes_[index].largest_radius =
        std::max(classes_[index].largest_radius, horde.columns.radius[row]);
  }
  uint32_t rows = 0;
  table_size_ = 0;
  for (uint32_t index = 0; index < class_count_; ++index) {
    SizeClass& size = classes_[index];
    size.first_row = rows;
    rows += population[index];
    size.end_row = rows;
    size.table_start = table_size_;
    if (!size.empty()) {
      size.cells_per_length = 1 / (2 * size.largest_radius * contact_reach * cell_slack);
      size.key_mask = table_size_for(population[index]) - 1;
      set_strides(size, horde.dimensions);
      table_size_ += size.key_mask + 1;
    }
  }
}

// A counting sort. It counts two places up, so that the fill leaves each key's start in place.
void NeighbourGrid::order_by_key(uint32_t count) {
  uint32_t* starts = starts_.data();
  const uint32_t* keys = keys_.data();
  uint32_t* order = order_.data();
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
    classify_kinds(horde);
    lay_out_tables(horde);
    horde.disturbed = false;
  }
  const uint32_t count = horde.count();
  find_cell_keys(horde, classes(), class_of_kind_, keys_, simd);
  order_by_key(count);
  // The keys are spent, so their buffer is the spare for columns of words.
  horde.columns.for_each([&]<class T>(Buffer<T>& column) {
    if constexpr (std::is_same_v<T, float>) {
      permute(column, spare_floats_, order_.data(), count);
    } else {
      permute(column, keys_, order_.data(), count);
    }
  });
  for (uint32_t row = 0; row < count; ++row) {
    horde.row_of_slot[horde.columns.slot[row]] = row;
  }
}

}  // namespace beset::internal
