// Each enemy's path to its target. The navigator writes these, or for a driven enemy, the host.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

namespace route_flag {

inline constexpr uint32_t back_way = 1U << 2;  // it is on one
inline constexpr uint32_t no_route = BESET_FLAG_NO_ROUTE;
// Whether its body fits along the line to its target, and whether it was far off when it looked.
inline constexpr uint32_t line_tested = 1U << 4;
inline constexpr uint32_t line_blocked = 1U << 5;
inline constexpr uint32_t far_off = 1U << 6;
inline constexpr uint32_t about_the_line = line_tested | line_blocked | far_off;
// The other bits are the navigator's own.

}  // namespace route_flag

// With this, a body cannot skip the band, one radius wide, in which a route counts it as on its
// way.
inline constexpr float short_stride_in_radii = 0.9F;

struct RouteColumns : ColumnGroup {
  explicit RouteColumns(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  // For when there is nothing to go round.
  void go_straight(uint32_t rows) {
    for (uint32_t& own : flags.first(rows)) {
      own &= route_flag::about_the_line;
    }
    detour.clear(rows);
  }

  static constexpr uint32_t line = route_flag::line_tested | route_flag::line_blocked;

  // Along the route, of any length. It is zero where the path is straight.
  VectorColumn detour{*this, {"detour", Lifetime::derived}};
  Column<uint32_t> flags{*this,
                         {.name = "route_flags",
                          .lifetime = Lifetime::durable,
                          .resets = {.new_target = line,
                                     .new_state = route_flag::line_tested,
                                     .new_kind = Resets::whole,
                                     .teleport = route_flag::line_tested,
                                     .new_walls = line}}};
  // That it has still to take, since it overshot a turning.
  Column<uint32_t> short_strides{*this, {"short_strides", Lifetime::derived, Keyed::by_slot}};
};
BESET_VIEW_PART(RouteColumns, routes);

}  // namespace beset::internal
