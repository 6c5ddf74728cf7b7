// What a route in 3D asks of a ship, beyond its direction.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

struct Courses : ColumnGroup {
  explicit Courses(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  // For the turn that it is in, or the next. It is finite wherever the ship is among solids.
  Column<float> speed_limit{*this,
                            {.name = "speed_limit",
                             .lifetime = Lifetime::derived,
                             .initial = std::numeric_limits<double>::infinity(),
                             .sound = {0, infinity},
                             .resets = {.new_state = Resets::whole}}};
  // The end of its present leg, on the way to a place of its own.
  Column<Vec> waypoint{*this, {"waypoint", Lifetime::derived, Keyed::by_slot, Holds::place}};
};
BESET_VIEW_PART(Courses, courses);

}  // namespace beset::internal
