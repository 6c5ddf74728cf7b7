// How far each body can move before it need be tested against the scenery. The sweeps write these.
#pragma once

#include "agents/columns/steering.h"

namespace beset::internal {

inline constexpr float unchecked_clearance = -1;

struct Clearance : ColumnGroup {
  explicit Clearance(ColumnRegistry& registry)
      : ColumnGroup(registry, always),
        solids(registry, {.name = "solid_clearance",
                          .lifetime = Lifetime::derived,
                          .initial = unchecked_clearance,
                          .resets = {.displaced = Resets::whole}}),
        outside(registry, {"outside", Lifetime::durable}) {}

  Column<float> walls{*this,
                      {.name = "wall_clearance",
                       .lifetime = Lifetime::derived,
                       .initial = unchecked_clearance,
                       .resets = {.displaced = Resets::whole, .new_walls = Resets::whole}}};
  OptionalColumn<float> solids;
  // 1 while a body is wholly or partly out of the bounds, as only one that crosses can be.
  OptionalColumn<uint32_t> outside;
};
BESET_VIEW_PART(Clearance, clearance);

inline bool is_bounded(const SteeringColumns& steering, const Clearance& clearance, uint32_t row) {
  return (steering.flags[row] & steering_flag::ignores_bounds) == 0 &&
         clearance.outside.value_or(row) == 0;
}

}  // namespace beset::internal
