// Splits the horde into batches of one kind and state, so that a kernel's settings are the same in
// all lanes.
#pragma once

#include <bit>
#include <cstring>

#include "agents/agents.h"
#include "agents/row_sieve.h"
#include "common/inline.h"
#include "core/simd/instruction_set.h"
#include "core/workers.h"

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

// Some rows, sorted by role.
class Chunk {
 public:
  // Enough for each role of a large roster to fill vectors, and few enough to stay in the cache.
  static constexpr uint32_t most_rows = 2048;

  // Takes as many as it holds of the rows that pass, and returns the first that it did not look at.
  uint32_t fill(const Agents& agents, const RowRange& range, const RowSieve& sieve);

  template <class Visit>
  void for_each_batch(const Agents& agents, Visit visit) const {
    for (uint32_t index = 0; index < role_count_; ++index) {
      const uint32_t role = roles_[index];
      const Kind& kind = agents.kinds[kind_in(role)];
      visit(Batch{kind, kind.states[state_in(role)], role, is_in_place_ ? nullptr : list_.data(),
                  index == 0 ? first_ : ends_[index - 1], ends_[index]});
    }
  }

 private:
  void sort(const Agents& agents, std::span<const uint32_t> rows, uint32_t part);

  bool is_in_place_ = false;
  uint32_t first_ = 0;
  uint32_t role_count_ = 0;
  std::array<uint16_t, most_rows> roles_;
  std::array<uint32_t, most_rows> ends_;
  std::array<uint32_t, most_rows + widest_lanes> list_;
};

// A bit for each of 64 bytes that are 0 or 1.
inline uint64_t bits_of_bytes(const uint8_t* bytes) {
  static_assert(std::endian::native == std::endian::little);
  constexpr uint64_t gathers_in_top_byte = 0x0102040810204080;
  uint64_t bits = 0;
  BESET_UNROLLED
  for (size_t first = 0; first < 64; first += 8) {
    uint64_t eight = 0;
    std::memcpy(&eight, bytes + first, sizeof eight);
    bits |= eight * gathers_in_top_byte >> 56U << first;
  }
  return bits;
}

// These pick the rows out first, without branches, since in a mixed horde no branch can be
// predicted.
template <class Test, class Visit>
void for_each_row_that(const RowRange& range, Test passes, Visit visit) {
  constexpr uint32_t at_once = 512;
  std::array<uint8_t, at_once + 64> answers;
  std::array<uint32_t, at_once> picked;
  for (uint32_t first = range.first; first < range.end; first += at_once) {
    const size_t rows = std::min(at_once, range.end - first);
    uint32_t any_passes = 0;
    for (size_t index = 0; index < rows; ++index) {
      const uint32_t answer = passes(first + index) ? 1 : 0;
      answers[index] = static_cast<uint8_t>(answer);
      any_passes |= answer;
    }
    if (any_passes == 0) {
      continue;
    }
    std::fill_n(&answers[rows], 64, 0);
    uint32_t count = 0;
    for (uint32_t index = 0; index < rows; index += 64) {
      for (uint64_t bits = bits_of_bytes(&answers[index]); bits != 0; bits &= bits - 1) {
        picked[count++] = first + index + static_cast<uint32_t>(std::countr_zero(bits));
      }
    }
    std::for_each_n(picked.begin(), count, visit);
  }
}

// Visits lists of the rows that pass. Each is padded to a whole vector, as Rows needs.
template <class Visit>
void for_each_list(const Agents& agents, const RowRange& range, const RowSieve& sieve,
                   Visit visit) {
  constexpr uint32_t at_once = 1024;
  std::array<uint32_t, at_once + widest_lanes> picked;
  for (uint32_t first = range.first; first < range.end; first += at_once) {
    const uint32_t count =
        sift_rows(agents, sieve, first, std::min(first + at_once, range.end), picked.data());
    if (count > 0) {
      std::fill_n(&picked[count], widest_lanes, picked[0]);
      visit(std::span(picked).first(count));
    }
  }
}

// The sieve saves asking `passes` of most rows.
template <class Test, class Visit>
void for_each_row_that(const Agents& agents, const RowRange& range, const RowSieve& sieve,
                       Test passes, Visit visit) {
  for_each_list(agents, range, sieve, [&](std::span<uint32_t> rows) {
    size_t count = 0;
    for (const uint32_t row : rows) {
      rows[count] = row;
      count += passes(row) ? 1U : 0U;
    }
    std::for_each_n(rows.begin(), count, visit);
  });
}

template <class Visit>
void for_each_row_in(const Agents& agents, const RowRange& range, const RowSieve& sieve,
                     Visit visit) {
  for_each_list(agents, range, sieve,
                [&](std::span<uint32_t> rows) { std::ranges::for_each(rows, visit); });
}

template <class Test, class Visit>
void for_each_row_that(const Agents& agents, Test test, Visit visit) {
  for_each_row_that(RowRange{0, agents.count()}, test, visit);
}

// The rows that have any of those bits. There are none if the column is not enabled.
template <class Visit>
void for_each_with(const Agents& agents, const Column<uint32_t>& flags, uint32_t bits,
                   Visit visit) {
  if (flags.is_enabled()) {
    for_each_row_in(agents, {0, agents.count()}, rows_with(flags, bits), visit);
  }
}

// The same for a role_flag.
template <class Visit>
void for_each_in_role(const Agents& agents, uint32_t bits, Visit visit) {
  for_each_row_in(agents, {0, agents.count()}, rows_in_role(agents, bits), visit);
}

// `visit` may change the state of the enemies that it is given.
template <class Visit>
void for_each_batch(const Agents& agents, const RowRange& range, const RowSieve& sieve,
                    Visit visit) {
  Chunk chunk;
  for (uint32_t first = range.first; first < range.end;) {
    first = chunk.fill(agents, {first, range.end, range.part}, sieve);
    chunk.for_each_batch(agents, visit);
  }
}

}  // namespace beset::internal
