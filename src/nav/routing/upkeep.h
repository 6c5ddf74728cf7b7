// How every navigator takes turns among its routes, saves them, and lets them lapse.
#pragma once

#include "core/serializer.h"
#include "core/table.h"
#include "nav/routing/budget.h"

namespace beset::internal {

// In ticks since each was last asked for. A size is kept for longer, since its map is dear.
namespace lapse {
inline constexpr uint64_t route = 256;
inline constexpr uint64_t size = 2048;
inline constexpr uint64_t ticks_between_sweeps = 16;
}  // namespace lapse

// Visits the entries of a list from any place on, for as long as there is budget to search.
template <class List, class Visit>
void in_turn(List& list, uint64_t turn, const Budget& budget, Visit visit) {
  for (size_t done = 0, at = list.empty() ? 0 : static_cast<size_t>(turn % list.size());
       done < list.size() && budget.searching.allows();
       ++done, at = at + 1 < list.size() ? at + 1 : 0) {
    visit(list[at]);
  }
}

template <class AnyRoute>
void serialize_routes(Serializer& serializer, Table<AnyRoute>& routes, const Allocator& allocator) {
  const uint32_t count = serializer.length(routes.list.size(), UINT32_MAX, 64);
  serializer.allocated(!serializer.reads() || routes.list.reserve(count));
  for (uint32_t place = 0; place < count && !serializer.failed(); ++place) {
    if (serializer.reads()) {
      routes.list.push_reserved({allocator, 0});
    }
    routes.list[place].serialize(serializer);
  }
  serializer.allocated(!serializer.reads() || routes.reindex());
}

}  // namespace beset::internal
