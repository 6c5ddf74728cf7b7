// What passes between a driven enemy and the host engine that moves it.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

namespace host_flag {
inline constexpr uint32_t was_placed = 1U << 0;
inline constexpr uint32_t sight_given = 1U << 1;
inline constexpr uint32_t sight_denied = 1U << 2;
inline constexpr uint32_t led_round = 1U << 3;  // in this tick, it takes the host's route
inline constexpr uint32_t has_goal = 1U << 4;   // a behaviour has given it one in this tick
inline constexpr uint32_t goal_was_reported = 1U << 5;
inline constexpr uint32_t new_goal = BESET_FLAG_NEW_GOAL;
}  // namespace host_flag

struct HostControl : ColumnGroup {
  explicit HostControl(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  static constexpr ColumnSpec kept(const char* name, Holds holds = Holds::other) {
    return {name, Lifetime::durable, Keyed::by_slot, holds};
  }

  Column<uint32_t> flags{
      *this,
      {.name = "host_flags",
       .lifetime = Lifetime::durable,
       .resets = {.handed_back =
                      host_flag::sight_given | host_flag::sight_denied | host_flag::led_round}}};
  // From the host. Without a velocity, one is worked out from where and when it was last placed.
  Column<Vec> route{*this, kept("host_route")};
  Column<Vec> goal_correction{*this, kept("goal_correction")};
  Column<Vec> placed_at{*this, kept("placed_at", Holds::place)};
  Column<uint64_t> placed_on{*this, kept("placed_on")};
  // Its velocity, while the step works out what it wants instead.
  Column<Vec> velocity{*this, {"host_velocity", Lifetime::scratch, Keyed::by_slot}};
  // For the host.
  Column<Vec> wanted_velocity{*this, kept("wanted_velocity")};
  Column<Vec> goal{*this, kept("goal", Holds::place)};
  Column<float> goal_height{*this, kept("goal_height", Holds::height)};
  Column<Vec> reported_goal{*this, kept("reported_goal", Holds::place)};  // when it was last new
};
BESET_VIEW_PART(HostControl, host);

}  // namespace beset::internal
