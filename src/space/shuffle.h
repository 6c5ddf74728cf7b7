// Puts columns into a new order that is much like the old one.
//
// Most rows move only a few places in a tick. So each vector of rows is picked out of two loads of
// the old column, and the few that come from further off are copied one by one.
#pragma once

#include "base/workers.h"
#include "horde/columns.h"

namespace beset::internal {

class Shuffle {
 public:
  // With fewer lanes, plain loads are faster.
  static constexpr uint32_t narrowest_vector = 8;

  explicit Shuffle(const Allocator& allocator)
      : order(allocator), windows(allocator), strays(allocator) {}

  [[nodiscard]] bool reserve(size_t rows);

  // As long as the columns.
  struct Spares {
    std::span<Buffer<float>* const> floats;
    std::span<Buffer<uint32_t>* const> words;
  };

  // Reorders the first `count` rows of every column, as many at once as there are spares.
  void apply(Columns& columns, uint32_t count, const Spares& spares, const Workers& workers,
             beset_simd simd);

  Buffer<uint32_t> order;    // for each new row, the old one
  Buffer<uint32_t> windows;  // for each vector, the first old row of its two loads
  Buffer<uint32_t>
      strays;  // the new rows whose old ones are outside that window, from each stretch's start
};

}  // namespace beset::internal
