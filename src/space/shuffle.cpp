#include "space/shuffle.h"

#include <bit>
#include <cstring>
#include <tuple>

#define HWY_TARGET_INCLUDE "space/shuffle.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

constexpr bool pays = lane_count >= Shuffle::narrowest_vector;

HWY_INLINE uint32_t end_of_vectors(const Stretch& stretch) {
  return stretch.end - (stretch.end - stretch.first) % lane_count;
}

// Returns how many strays there are.
uint32_t find_windows(Shuffle& shuffle, Stretch stretch) {
  if (!pays) {
    return 0;
  }
  const uint32_t* order = shuffle.order.data();
  uint32_t* strays = shuffle.strays.data() + stretch.first;
  uint32_t count = 0;
  for (uint32_t first = stretch.first; first < end_of_vectors(stretch); first += lane_count) {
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
  for (uint32_t row = end_of_vectors(stretch); row < stretch.end; ++row) {
    strays[count++] = row;
  }
  return count;
}

template <class T>
void reorder(const Shuffle& shuffle, Stretch stretch, uint32_t strays, const T* __restrict from,
             T* __restrict to) {
  const uint32_t* order = shuffle.order.data();
  if constexpr (!pays) {
    // The padding of the order holds valid rows.
    for (size_t first = stretch.first; first < stretch.end; first += lane_count) {
      store(decltype(load(from))(load_each(hn::Rebind<T, FloatTag>{}, from, order + first)),
            to + first);
    }
    return;
  }
  const uint32_t* windows = shuffle.windows.data();
  for (size_t first = stretch.first, end = end_of_vectors(stretch); first < end;
       first += lane_count) {
    const uint32_t window = windows[first / lane_count];
    store(pick(load(from + window), load(from + window + lane_count), load(order + first) - window),
          to + first);
  }
  for (const uint32_t row : std::span(shuffle.strays).subspan(stretch.first, strays)) {
    to[row] = from[order[row]];
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

namespace {

// Such a column is the same in any order. Sizes and targets often are, and reading is cheaper.
template <class T>
bool is_uniform(const T* column, uint32_t count) {
  return count < 2 ||
         (std::bit_cast<uint32_t>(column[0]) == std::bit_cast<uint32_t>(column[count - 1]) &&
          std::memcmp(column, column + 1, (count - 1) * sizeof(T)) == 0);
}

// The columns of one type that are still to do, and the spares that the next few go to.
template <class T>
class Rounds {
 public:
  explicit Rounds(std::span<Buffer<T>* const> spares) : spares_(spares) {}

  void add(Buffer<T>& column) { waiting_[count_++] = &column; }
  [[nodiscard]] bool is_done() const { return count_ == 0; }
  void copy(const Shuffle& shuffle, const Stretch& stretch, uint32_t strays,
            beset_simd simd) const {
    for (size_t index = 0; index < std::min(spares_.size(), count_); ++index) {
      BESET_COPY_OF(reorder<T>, simd)(shuffle, stretch, strays,
                                      waiting_[count_ - 1 - index]->data(), spares_[index]->data());
    }
  }
  void finish_round() {
    for (Buffer<T>* spare : spares_.first(std::min(spares_.size(), count_))) {
      waiting_[--count_]->swap(*spare);
    }
  }

 private:
  std::span<Buffer<T>* const> spares_;
  std::array<Buffer<T>*, 32> waiting_{};
  size_t count_ = 0;
};

}  // namespace

bool Shuffle::reserve(size_t rows) {
  rows = std::max(rows, order.size());
  return windows.resize(std::max(rows / narrowest_vector, windows.size())) &&
         strays.resize(std::max(rows, strays.size())) && order.resize(rows);
}

void Shuffle::apply(Columns& columns, uint32_t count, const Spares& spares, const Workers& workers,
                    beset_simd simd) {
  Rounds<float> floats(spares.floats);
  Rounds<uint32_t> words(spares.words);
  columns.for_each([&]<class T>(Buffer<T>& column) {
    if (!is_uniform(column.data(), count)) {
      std::get<Rounds<T>&>(std::tie(floats, words)).add(column);
    }
  });
  std::array<uint32_t, Workers::most_parts> stray_counts{};
  for (bool is_first = true; !floats.is_done() || !words.is_done(); is_first = false) {
    workers.share(0, count, [&](const Stretch& stretch) {
      uint32_t& stray_count = stray_counts[stretch.part];
      if (is_first) {
        stray_count = BESET_COPY_OF(find_windows, simd)(*this, stretch);
      }
      floats.copy(*this, stretch, stray_count, simd);
      words.copy(*this, stretch, stray_count, simd);
    });
    floats.finish_round();
    words.finish_round();
  }
}

}  // namespace beset::internal
#endif
