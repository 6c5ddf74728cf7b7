// Splits the horde into batches of one kind, so that a kernel's settings are the same in all lanes.
#pragma once

#include "horde/horde.h"
#include "simd/instruction_set.h"

namespace beset::internal {

// Places `first` to `end` of `list`, or those rows themselves when it is null.
struct Batch {
  const Kind& kind;
  const uint32_t* list;
  uint32_t first;
  uint32_t end;
};

// Small enough for a chunk's columns to stay in the first-level cache.
inline constexpr uint32_t chunk_rows = 512;

template <class Visit>
void for_each_batch(const Horde& horde, Visit visit) {
  const uint32_t* kinds = horde.columns.kind.data();
  std::array<uint32_t, chunk_rows + widest_lanes> list;
  std::array<uint32_t, chunk_rows> rest;
  for (uint32_t first = 0; first < horde.count(); first += chunk_rows) {
    const uint32_t end = std::min(first + chunk_rows, horde.count());
    uint32_t differences = 0;
    for (uint32_t row = first; row < end; ++row) {
      differences |= kinds[row] ^ kinds[first];
      rest[row - first] = row;
    }
    if (differences == 0) {
      visit(Batch{horde.kinds[kinds[first]], nullptr, first, end});
      continue;
    }
    // Peels off one kind a pass, without branches.
    for (uint32_t waiting = end - first; waiting > 0;) {
      const uint32_t kind = kinds[rest[0]];
      uint32_t listed = 0;
      for (uint32_t at = 0; at < waiting; ++at) {
        const uint32_t row = rest[at];
        list[listed] = row;
        rest[at - listed] = row;
        listed += kinds[row] == kind ? 1U : 0U;
      }
      waiting -= listed;
      std::fill_n(&list[listed], widest_lanes, list[0]);
      visit(Batch{horde.kinds[kind], list.data(), 0, listed});
    }
  }
}

}  // namespace beset::internal
