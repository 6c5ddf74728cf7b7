// Puts columns into a new order that is much like the old one.
//
// Most rows move only a few places in a tick. So each vector of rows is picked out of two loads of
// the old column, and the few that come from further off are copied one by one.
#pragma once

#include "horde/columns.h"

namespace beset::internal {

class Shuffle {
 public:
  // With fewer lanes, plain loads are faster.
  static constexpr uint32_t narrowest_vector = 8;

  explicit Shuffle(const Allocator& allocator)
      : order(allocator), windows(allocator), strays(allocator) {}

  [[nodiscard]] bool reserve(size_t rows);

  // Reorders the first `count` rows of every column. The spares are as long as the columns.
  void apply(Columns& columns, uint32_t count, Buffer<float>& spare_floats,
             Buffer<uint32_t>& spare_words, beset_simd simd);

  Buffer<uint32_t> order;    // for each new row, the old one
  Buffer<uint32_t> windows;  // for each vector, the first old row of its two loads
  Buffer<uint32_t> strays;   // the new rows whose old ones are outside that window
};

}  // namespace beset::internal
