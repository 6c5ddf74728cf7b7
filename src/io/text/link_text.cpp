// [[link]]
#include "core/hasher.h"
#include "geometry/scenery.h"
#include "io/text/sections.h"

namespace beset::internal {

void read_link(const Entry& link, const Draft& draft) {
  link.allow_keys({"sort", "from", "to", "two_way", "cost"});
  const std::vector<Vec> from = link.required("from").points(3);
  const std::vector<Vec> to = link.required("to").points(3);
  if (from.empty() || from.size() > 2 || from.size() != to.size()) {
    link.refuse("a [[link]]'s from and to are each a point, or for a ledge, each a list of two");
    return;
  }
  const auto outer = [](Vec point) { return beset_vec3{point.x, point.y, point.z}; };
  const beset_link_def def{.size = sizeof def,
                           .sort = 1U << read_choice(link.required("sort"), link_words, 0),
                           .from = outer(from.front()),
                           .to = outer(to.front()),
                           .has_ends = from.size() == 2 ? 1 : 0,
                           .from_end = outer(from.back()),
                           .to_end = outer(to.back()),
                           .two_way = link["two_way"].flag(false) ? 1 : 0,
                           .cost = link["cost"].number(link_cost)};
  link.attempt([&](beset_error* error) {
    beset_link made{};
    BESET_TRY(beset_link_add(draft.world, &def, &made, error));
    // So that a reload knows it again. Never zero.
    Hasher hasher;
    hasher.add(&def, sizeof def);
    draft.scenery.surface.links.list[made.slot].source = hasher.result() | 1U;
    return beset_status{BESET_OK};
  });
}

}  // namespace beset::internal
