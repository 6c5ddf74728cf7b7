#include "nav/routing/obstructions.h"

#include "agents/batches.h"
#include "common/math/segment.h"

namespace beset::internal {

void Obstructions::find(const RouteView& view) {
  list_.clear();
  storey_gap_ = view.tick.has_surface ? view.bodies.floor_gap : infinity;
  view.targets.for_each([&](uint32_t slot) {
    if (view.targets.list[slot].obstructs) {
      (void)list_.push({view.targets.spot(slot), view.targets.handle_of(slot)});
    }
  });
  for_each_with(view.agents, view.crowd.flags, crowd_flag::obstructs,
                [&](uint32_t row) { (void)list_.push({view.bodies.spot(row), {}}); });
}

bool Obstructions::lie_across(const Spot& body, const Spot& end) const {
  const Vec anchor = end.centre;
  // Past so many, a line is tested against only some. Routes still go round them all.
  constexpr size_t most_tested = 256;
  const Vec side = normalized_or(left_of(anchor - body.centre), {});
  return std::ranges::any_of(
      all().first(std::min(list_.size(), most_tested)), [&](const Obstruction& other) {
        const Vec centre = other.body.centre;
        // Most lie well to one side. The extra covers rounding.
        if (std::abs(dot(centre - body.centre, side)) > 1.1F * (body.radius + other.body.radius)) {
          return false;
        }
        const Vec nearest = nearest_on_segment(centre, body.centre, anchor);
        const bool is_hunted = length_squared(centre - anchor) <= square(other.body.radius);
        return !is_hunted && nearest != body.centre && nearest != anchor &&
               length_squared(centre - nearest) < square(body.radius + other.body.radius) &&
               other.body.height > std::min(body.height, end.height) - storey_gap_ &&
               other.body.height < std::max(body.height, end.height) + storey_gap_;
      });
}

}  // namespace beset::internal
