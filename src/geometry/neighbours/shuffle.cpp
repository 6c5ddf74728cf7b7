#include "geometry/neighbours/shuffle.h"

#define HWY_TARGET_INCLUDE "geometry/neighbours/shuffle.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "core/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

constexpr bool pays = lane_count >= Shuffle::narrowest_vector;

HWY_INLINE uint32_t end_of_vectors(const RowRange& range) {
  return range.end - (range.end - range.first) % lane_count;
}

// Returns how many strays there are.
uint32_t find_windows(Shuffle& shuffle, RowRange range) {
  if (!pays) {
    return 0;
  }
  const uint32_t* order = shuffle.order.data();
  uint32_t* strays = shuffle.strays.data() + range.first;
  uint32_t count = 0;
  for (uint32_t first = range.first; first < end_of_vectors(range); first += lane_count) {
    // The median of three, since any one may be a stray.
    const uint32_t a = order[first + lane_count / 4];
    const uint32_t b = order[first + lane_count / 2];
    const uint32_t c = order[first + lane_count * 3 / 4];
    const uint32_t middle = std::clamp(b, std::min(a, c), std::max(a, c));
    const uint32_t window = std::max(middle, lane_count) - lane_count;
    shuffle.windows[first / lane_count] = window;
    const Mask strayed = has(load(order + first) - window, ~(2 * lane_count - 1));
    count += store_packed(lane_numbers() + first, strayed, strays + count);
  }
  for (uint32_t row = end_of_vectors(range); row < range.end; ++row) {
    strays[count++] = row;
  }
  return count;
}

// Leaves those whose rows differ, and returns their number. Sizes and targets are often the same in
// any order, and reading is cheaper.
size_t list_varied(std::span<AnyColumn* const> columns, uint32_t count,
                   Buffer<std::byte>** varied) {
  constexpr uint32_t at_once = 256;
  size_t found = 0;
  for (AnyColumn* column : columns.first(count > 1 ? columns.size() : 0)) {
    const auto* words = reinterpret_cast<const uint32_t*>(column->bytes().data());
    const Words own = words[0];
    const uint32_t whole = count - count % lane_count;
    Words differences =
        (own ^ words[count - 1]) | only(first_lanes(count - whole), own ^ load(words + whole));
    for (uint32_t first = 0; first < whole && !any(!(differences == 0U));) {
      for (const uint32_t end = std::min(first + at_once, whole); first < end;
           first += lane_count) {
        differences = differences | (own ^ load(words + first));
      }
    }
    varied[found] = &column->bytes();
    found += any(!(differences == 0U)) ? 1U : 0U;
  }
  return found;
}

void reorder(const Shuffle& shuffle, RowRange range, uint32_t strays,
             const uint32_t* __restrict from, uint32_t* __restrict to) {
  const uint32_t* order = shuffle.order.data();
  if constexpr (!pays) {
    // The padding of the order holds valid rows.
    for (size_t first = range.first; first < range.end; first += lane_count) {
      store(Words(load_each(WordTag{}, from, order + first)), to + first);
    }
    return;
  }
  const uint32_t* windows = shuffle.windows.data();
  for (size_t first = range.first, end = end_of_vectors(range); first < end; first += lane_count) {
    const uint32_t window = windows[first / lane_count];
    store(pick(load(from + window), load(from + window + lane_count), load(order + first) - window),
          to + first);
  }
  for (const uint32_t row : std::span(shuffle.strays).subspan(range.first, strays)) {
    to[row] = from[order[row]];
  }
}

// With few rows, to find the windows and the strays would cost more than it saves.
void reorder_few(const uint32_t* order, uint32_t count, std::span<Buffer<std::byte>* const> columns,
                 Buffer<std::byte>& spare) {
  for (Buffer<std::byte>* column : columns) {
    const auto* from = reinterpret_cast<const uint32_t*>(column->data());
    auto* to = reinterpret_cast<uint32_t*>(spare.data());
    for (uint32_t first = 0; first < count; first += lane_count) {
      store(Words(load_each(WordTag{}, from, order + first)), to + first);
    }
    column->swap(spare);
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

namespace {

uint32_t* words_of(Buffer<std::byte>& bytes) { return reinterpret_cast<uint32_t*>(bytes.data()); }

}  // namespace

bool Shuffle::reserve(size_t rows, bool is_shared) {
  rows = std::max(rows, order.size());
  for (Buffer<std::byte>& spare : spares_) {
    if (spare.empty()) {
      spare = Buffer<std::byte>(allocator_);
    }
    const bool is_needed = is_shared || &spare == spares_.data() || !spare.empty();
    if (is_needed && !spare.resize(std::max(rows * sizeof(uint32_t), spare.size()))) {
      return false;
    }
  }
  return windows.resize(std::max(rows / narrowest_vector, windows.size())) &&
         strays.resize(std::max(rows, strays.size())) && order.resize(rows);
}

void Shuffle::apply(std::span<AnyColumn* const> columns, uint32_t count, const Workers& workers,
                    beset_simd simd, SideJob job) {
  std::array<Buffer<std::byte>*, ColumnRegistry::most_columns> unsorted;
  size_t left = BESET_COPY_OF(list_varied, simd)(columns, count, unsorted.data());
  if (constexpr uint32_t few = 256; count < few) {
    job();
    BESET_COPY_OF(reorder_few, simd)(order.data(), count, std::span(unsorted).first(left),
                                     spares_[0]);
    return;
  }
  const auto kernel = BESET_COPY_OF(reorder, simd);
  const size_t spares = workers.parts_for(count) > 1 ? spares_.size() : 1;
  std::array<uint32_t, Workers::most_parts> stray_counts;
  for (bool is_first = true; is_first || left > 0; is_first = false) {
    const size_t at_once = std::min(spares, left);
    left -= at_once;
    workers.share(
        0, count,
        [&](const RowRange& range) {
          if (is_first) {
            stray_counts[range.part] = BESET_COPY_OF(find_windows, simd)(*this, range);
          }
          for (size_t index = 0; index < at_once; ++index) {
            kernel(*this, range, stray_counts[range.part], words_of(*unsorted[left + index]),
                   words_of(spares_[index]));
          }
        },
        is_first ? job : SideJob());
    for (size_t index = 0; index < at_once; ++index) {
      unsorted[left + index]->swap(spares_[index]);
    }
  }
}

}  // namespace beset::internal
#endif
