#include "geometry/neighbours/neighbour_grid.h"

#include <bit>

#include "core/simd/instruction_set.h"
#include "geometry/neighbours/cell_keys.h"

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

bool NeighbourGrid::reserve(uint32_t capacity, const Workers& workers) {
  const auto grow = [](auto& buffer, size_t size) {
    return buffer.resize(std::max(size, buffer.size()));
  };
  const size_t rows = size_t{capacity} + widest_lanes;
  const size_t cells = 3 * size_t{capacity} + size_t{most_classes} * smallest_table;
  return grow(keys_, rows) && shuffle_.reserve(rows, workers.parts_for(capacity) > 1) &&
         grow(key_spans_, rows / KeySpan::rows + 1) && grow(starts_, cells + 2);
}

// Each pass takes the smallest body that is left, and all that are near enough its size. For now a
// class's `end_row` holds its population.
void NeighbourGrid::classify(std::span<const float> radii) {
  float smallest = radii.empty() ? infinity : std::ranges::min(radii);
  for (class_count_ = 0; smallest < infinity; ++class_count_) {
    const auto just_beyond = std::ranges::count_if(radii, [&](float radius) {
      return radius > smallest * class_ratio && radius <= smallest * wide_class_ratio;
    });
    const float ratio = just_beyond >= large_class ? wide_class_ratio : class_ratio;
    const float limit = class_count_ + 1 == most_classes ? infinity : smallest * ratio;
    SizeClass size;
    size.smallest_radius = smallest;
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

void NeighbourGrid::lay_out_tables(uint32_t dimensions) {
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
    set_strides(size, dimensions);
    table_size_ += size.key_mask + 1;
  }
}

// A counting sort. It counts two places up, so that the fill leaves each key's start in place.
uint32_t NeighbourGrid::order_all(uint32_t count, beset_simd simd) {
  uint32_t* starts = starts_.data();
  const uint32_t* keys = keys_.data();
  uint32_t* order = shuffle_.order.data();
  std::fill_n(starts, table_size_ + 2, 0U);
  BESET_UNROLLED
  for (size_t row = 0; row < count; ++row) {
    ++starts[size_t{keys[row]} + 2];
  }
  const uint32_t fullest = turn_counts_into_ends({starts, table_size_ + 2}, 0, simd);
  BESET_UNROLLED
  for (size_t row = 0; row < count; ++row) {
    order[starts[size_t{keys[row]} + 1]++] = static_cast<uint32_t>(row);
  }
  return fullest;
}

// The same for some of the keys. It fills backwards, so that it writes to no other key's entry.
uint32_t NeighbourGrid::order_keys(uint32_t low, uint32_t end, uint32_t count, beset_simd simd) {
  uint32_t* starts = starts_.data();
  const uint32_t* keys = keys_.data();
  uint32_t* order = shuffle_.order.data();
  const uint32_t spans = (count + KeySpan::rows - 1) / KeySpan::rows;
  const auto end_of = [&](uint32_t span) { return std::min((span + 1) * KeySpan::rows, count); };
  const auto matters = [&](uint32_t span) {
    return key_spans_[span].high >= low && key_spans_[span].low < end;
  };
  std::fill(starts + low, starts + end, 0U);
  uint32_t below = 0;
  for (uint32_t span = 0; span < spans; ++span) {
    if (!matters(span)) {
      below += key_spans_[span].high < low ? end_of(span) - span * KeySpan::rows : 0;
      continue;
    }
    for (uint32_t row = span * KeySpan::rows; row < end_of(span); ++row) {
      if (const uint32_t key = keys[row]; key - low < end - low) {
        ++starts[key];
      } else {
        below += key < low ? 1 : 0;
      }
    }
  }
  const uint32_t fullest = turn_counts_into_ends({starts + low, starts + end}, below, simd);
  for (uint32_t span = spans; span-- > 0;) {
    for (uint32_t row = matters(span) ? end_of(span) : 0; row-- > span * KeySpan::rows;) {
      if (const uint32_t key = keys[row]; key - low < end - low) {
        order[--starts[key]] = row;
      }
    }
  }
  return fullest;
}

// The rows are nearly in order already, so their keys say where to split the table evenly.
uint32_t NeighbourGrid::order_in_parts(uint32_t count, const Workers& workers, beset_simd simd) {
  const uint32_t parts = workers.parts_for(count);
  std::array<uint32_t, Workers::most_parts + 1> splits{};
  for (uint32_t part = 1; part < parts; ++part) {
    splits[part] = keys_[Workers::range_of(0, count, part, parts).first];
  }
  splits[parts] = table_size_;
  std::sort(splits.begin(), splits.begin() + parts);
  std::array<uint32_t, Workers::most_parts> fullest{};
  workers.share(0, count, [&](const RowRange& range) {
    fullest[range.part] = order_keys(splits[range.part], splits[range.part + 1], count, simd);
  });
  starts_[table_size_] = count;
  return std::ranges::max(fullest);
}

void NeighbourGrid::sort(ColumnRegistry& columns, Agents& agents, const Bodies& bodies,
                         const Workers& workers, beset_simd simd) {
  if (agents.disturbed) {
    classify(bodies.radius.first(agents.count()));
    lay_out_tables(agents.dimensions);
    agents.disturbed = false;
    agents.strays.clear();
  }
  const uint32_t count = agents.count();
  const bool is_shared = workers.parts_for(count) > 1;
  workers.share(0, count, [&](const RowRange& range) {
    find_cell_keys(bodies, agents.dimensions, classes(), keys_, range, simd);
    for (uint32_t first = range.first; is_shared && first < range.end; first += KeySpan::rows) {
      KeySpan span{UINT32_MAX, 0};
      for (const uint32_t key :
           std::span(keys_).subspan(first, std::min(KeySpan::rows, range.end - first))) {
        span = {std::min(span.low, key), std::max(span.high, key)};
      }
      key_spans_[first / KeySpan::rows] = span;
    }
  });
  fullest_ = is_shared ? order_in_parts(count, workers, simd) : order_all(count, simd);
  const auto note_rows = [&](const RowRange& range) {
    uint32_t* row_of_slot = agents.row_of_slot.data();
    const uint32_t* slots = agents.slot.data();
    const uint32_t* order = shuffle_.order.data();
    BESET_UNROLLED
    for (size_t row = range.first, end = range.end; row < end; ++row) {
      row_of_slot[slots[order[row]]] = static_cast<uint32_t>(row);
    }
  };
  // While it fits one core's cache, threads would only take its lines from each other.
  constexpr uint32_t most_in_cache = 65536;
  const auto note_all = [&] { note_rows({0, count}); };
  if (count > most_in_cache) {
    workers.share(0, count, note_rows);
  }
  shuffle_.apply(columns.by_row(), count, workers, simd,
                 count > most_in_cache ? SideJob() : SideJob(note_all));
}

}  // namespace beset::internal
