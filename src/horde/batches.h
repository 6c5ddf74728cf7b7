// Splits the horde into batches of one kind and state, so that a kernel's settings are the same in
// all lanes.
#pragma once

#include "base/workers.h"
#include "horde/horde.h"
#include "simd/instruction_set.h"

namespace beset::internal {

// Places `first` to `end` of `list`, or those rows themselves when it is null.
struct Batch {
  const Kind& kind;
  const State& state;
  uint32_t role;
  const uint32_t* list;
  uint32_t first;
  uint32_t end;
};

// A run of rows, sorted by role.
class Chunk {
 public:
  // Enough for each role of a large roster to fill vectors, and few enough to stay in the cache.
  static constexpr uint32_t most_rows = 2048;

  // With a `mark`, it may leave out the rows that lack it.
  void sort(Horde& horde, const Stretch& stretch, uint32_t mark);

  template <class Visit>
  void for_each_batch(const Horde& horde, Visit visit) const {
    for (uint32_t index = 0; index < role_count_; ++index) {
      const uint32_t role = roles_[index];
      const Kind& kind = horde.kinds[kind_in(role)];
      visit(Batch{kind, kind.states[state_in(role)], role, uniform_ ? nullptr : list_.data(),
                  index == 0 ? first_ : ends_[index - 1], ends_[index]});
    }
  }

 private:
  bool uniform_ = false;
  uint32_t first_ = 0;
  uint32_t role_count_ = 0;
  std::array<uint16_t, most_rows> roles_;
  std::array<uint32_t, most_rows> ends_;
  std::array<uint32_t, most_rows + widest_lanes> list_;
};

// Picks the rows out first, without branches, since in a mixed horde no branch can be predicted.
template <class Test, class Visit>
void for_each_row_that(const Stretch& stretch, Test test, Visit visit) {
  constexpr uint32_t at_once = 512;
  std::array<uint32_t, at_once> passes;
  std::array<uint32_t, at_once> picked;
  for (uint32_t first = stretch.first; first < stretch.end; first += at_once) {
    const size_t rows = std::min(at_once, stretch.end - first);
    for (size_t index = 0; index < rows; ++index) {
      passes[index] = test(first + index) ? 1 : 0;
    }
    uint32_t count = 0;
    for (uint32_t index = 0; index < rows; ++index) {
      picked[count] = first + index;
      count += passes[index];
    }
    std::for_each_n(picked.begin(), count, visit);
  }
}

template <class Test, class Visit>
void for_each_row_that(const Horde& horde, Test test, Visit visit) {
  for_each_row_that(Stretch{0, horde.count()}, test, visit);
}

// The rows whose status has any of those bits.
template <class Visit>
void for_each_with(const Horde& horde, uint32_t bits, Visit visit) {
  if (const Buffer<uint32_t>& all = horde.columns.status; !all.empty()) {
    for_each_row_that(horde, [&](size_t row) { return (all[row] & bits) != 0; }, visit);
  }
}

// `visit` may change the state of the enemies that it is given.
template <class Visit>
void for_each_batch(Horde& horde, const Stretch& stretch, Visit visit, uint32_t mark = 0) {
  Chunk chunk;
  for (uint32_t first = stretch.first; first < stretch.end; first += Chunk::most_rows) {
    chunk.sort(horde, {first, std::min(first + Chunk::most_rows, stretch.end), stretch.part}, mark);
    chunk.for_each_batch(horde, visit);
  }
}

template <class Visit>
void for_each_batch(Horde& horde, Visit visit, uint32_t mark = 0) {
  for_each_batch(horde, {0, horde.count()}, visit, mark);
}

}  // namespace beset::internal
