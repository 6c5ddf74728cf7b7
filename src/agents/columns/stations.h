// Where each enemy that encircles has been sent to close a way out, and how it gets there.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

namespace station_flag {
inline constexpr uint32_t leads = 1U << 0;  // it has a station, which those near it may share
inline constexpr uint32_t sent = 1U << 1;   // it makes for its waypoint, and not for the target
// The rest count down the plans that it sits out, in the ring.
inline constexpr uint32_t one_pause = 1U << 2;
constexpr uint32_t sitting_out(uint32_t plans) { return plans * one_pause; }
}  // namespace station_flag

struct Stations : ColumnGroup {
  explicit Stations(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  Column<uint32_t> flags{*this,
                         {.name = "station_flags",
                          .lifetime = Lifetime::derived,
                          .resets = {.new_target = Resets::whole,
                                     .new_state = Resets::whole,
                                     .new_kind = Resets::whole,
                                     .teleport = Resets::whole,
                                     .displaced = station_flag::sent}}};
  Column<Vec> place{*this, {"station", Lifetime::derived, Keyed::by_slot, Holds::place}};
  Column<float> height{*this, {"station_height", Lifetime::derived, Keyed::by_slot, Holds::height}};
  // It can go straight to the first, and from there to the second.
  Column<Vec> waypoint{*this,
                       {"station_waypoint", Lifetime::derived, Keyed::by_slot, Holds::place}};
  Column<Vec> next_waypoint{
      *this, {"station_next_waypoint", Lifetime::derived, Keyed::by_slot, Holds::place}};
};
BESET_VIEW_PART(Stations, stations);

}  // namespace beset::internal
