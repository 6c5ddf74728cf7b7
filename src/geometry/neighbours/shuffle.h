// Puts columns into a new order that is much like the old one.
//
// Most rows move only a few places in a tick. So each vector of rows is picked out of two loads of
// the old column, and the few that come from further off are copied one by one.
#pragma once

#include "agents/columns/registry.h"
#include "core/workers.h"

namespace beset::internal {

class Shuffle {
 public:
  // With fewer lanes, plain loads are faster.
  static constexpr uint32_t narrowest_vector = 8;

  explicit Shuffle(const Allocator& allocator)
      : order(allocator), windows(allocator), strays(allocator), allocator_(allocator) {}

  // With `is_shared`, threads may take part.
  [[nodiscard]] bool reserve(size_t rows, bool is_shared);

  // Reorders the first `count` rows of each column. The job sees them as they were.
  void apply(std::span<AnyColumn* const> columns, uint32_t count, const Workers& workers,
             beset_simd simd, SideJob job);

  Buffer<uint32_t> order;    // for each new row, the old one
  Buffer<uint32_t> windows;  // for each vector, the first old row of its two loads
  Buffer<uint32_t>
      strays;  // the new rows whose old ones are outside that window, from each range's start

 private:
  const Allocator& allocator_;
  // A column is copied to a spare, and the two then change places. One spare stays warmest in the
  // cache, but with more, threads wait for each other less often.
  std::array<Buffer<std::byte>, 12> spares_;
};

}  // namespace beset::internal
