// How each enemy stands to the ground that it keeps out of.
#pragma once

#include "agents/columns/registry.h"
#include "agents/kind.h"

namespace beset::internal {

namespace hazard_flag {
inline constexpr uint32_t wading = 1U << 0;  // hazards cut it off, so its route may cross them
inline constexpr uint32_t has_way_out = 1U << 1;
inline constexpr uint32_t leaving = 1U << 2;  // or making room for one that is. Only within a tick
// Some of its body is in such ground, whose edges therefore do not stop it.
inline constexpr uint32_t in_hazard = wall_filter::avoids_hazards;
inline constexpr uint32_t in_blast = wall_filter::avoids_blasts;
inline constexpr uint32_t inside = in_hazard | in_blast;
}  // namespace hazard_flag

struct HazardColumns : ColumnGroup {
  explicit HazardColumns(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  [[nodiscard]] uint32_t filter_for_moves(const Kind& kind, uint32_t row) const {
    return kind.filter() & ~(flags.value_or(row) & hazard_flag::inside);
  }
  [[nodiscard]] uint32_t filter_for_routes(const Kind& kind, uint32_t row) const {
    const bool wades = (flags.value_or(row) & hazard_flag::wading) != 0;
    return filter_for_moves(kind, row) & ~(wades ? wall_filter::avoids_hazards : 0);
  }

  Column<uint32_t> flags{*this,
                         {.name = "hazard_flags",
                          .lifetime = Lifetime::durable,
                          .resets = {.teleport = Resets::whole}}};
  Column<Vec> way_out{*this, {"way_out", Lifetime::durable, Keyed::by_slot}};
};
BESET_VIEW_PART(HazardColumns, hazards);

}  // namespace beset::internal
