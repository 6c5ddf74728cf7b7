#include "space/shuffle.h"

#include <tuple>

#define HWY_TARGET_INCLUDE "space/shuffle.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

constexpr bool pays = lane_count >= Shuffle::narrowest_vector;

// The first `whole` rows go by vectors. Returns how many strays there are.
HWY_MAYBE_UNUSED uint32_t find_windows(Shuffle& shuffle, uint32_t whole, uint32_t count) {
  const uint32_t* order = shuffle.order.data();
  uint32_t strays = 0;
  for (uint32_t first = 0; first < whole; first += lane_count) {
    // The median of three, since any one may be a stray.
    const uint32_t a = order[first + lane_count / 4];
    const uint32_t b = order[first + lane_count / 2];
    const uint32_t c = order[first + lane_count * 3 / 4];
    const uint32_t middle = std::clamp(b, std::min(a, c), std::max(a, c));
    const uint32_t window = std::max(middle, lane_count) - lane_count;
    shuffle.windows[first / lane_count] = window;
    for (const uint32_t lane : LanesIn(has(load(order + first) - window, ~(2 * lane_count - 1)))) {
      shuffle.strays[strays++] = first + lane;
    }
  }
  for (uint32_t row = whole; row < count; ++row) {
    shuffle.strays[strays++] = row;
  }
  return strays;
}

template <class T>
HWY_NOINLINE void reorder(const Shuffle& shuffle, uint32_t whole, uint32_t strays,
                          const T* __restrict from, T* __restrict to) {
  const uint32_t* order = shuffle.order.data();
  const uint32_t* windows = shuffle.windows.data();
  for (size_t first = 0; first < whole; first += lane_count) {
    const uint32_t window = windows[first / lane_count];
    const Words place = load(order + first) - window;
    const Words lanes = place & (lane_count - 1);
    store(select(has(place, lane_count), pick(load(from + window + lane_count), lanes),
                 pick(load(from + window), lanes)),
          to + first);
  }
  for (const uint32_t row : std::span(shuffle.strays).first(strays)) {
    to[row] = from[order[row]];
  }
}

template <class T>
HWY_NOINLINE void reorder_plainly(const uint32_t* order, size_t count, const T* __restrict from,
                                  T* __restrict to) {
  // The padding of the order holds valid rows.
  for (size_t first = 0; first < count; first += lane_count) {
    store(decltype(load(from))(load_each(hn::Rebind<T, FloatTag>{}, from, order + first)),
          to + first);
  }
}

void reorder_all(Shuffle& shuffle, Columns& columns, uint32_t count, Buffer<float>& spare_floats,
                 Buffer<uint32_t>& spare_words) {
  const uint32_t whole = count / lane_count * lane_count;
  const uint32_t strays = pays ? find_windows(shuffle, whole, count) : 0;
  columns.for_each([&]<class T>(Buffer<T>& column) {
    Buffer<T>& spare = std::get<Buffer<T>&>(std::tie(spare_floats, spare_words));
    if constexpr (pays) {
      reorder(shuffle, whole, strays, column.data(), spare.data());
    } else {
      reorder_plainly(shuffle.order.data(), count, column.data(), spare.data());
    }
    column.swap(spare);
  });
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

bool Shuffle::reserve(size_t rows) {
  rows = std::max(rows, order.size());
  return windows.resize(std::max(rows / narrowest_vector, windows.size())) &&
         strays.resize(std::max(rows, strays.size())) && order.resize(rows);
}

void Shuffle::apply(Columns& columns, uint32_t count, Buffer<float>& spare_floats,
                    Buffer<uint32_t>& spare_words, beset_simd simd) {
  BESET_COPY_OF(reorder_all, simd)(*this, columns, count, spare_floats, spare_words);
}

}  // namespace beset::internal
#endif
