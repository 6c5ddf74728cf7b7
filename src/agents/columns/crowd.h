// What goes into the crowd stage, and what comes out of it beside the velocities.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

// How an enemy is getting past other bodies.
namespace crowd_flag {
inline constexpr uint32_t stepping = 1U << 0;    // aside
inline constexpr uint32_t steps_left = 1U << 1;  // since a step to its right has failed
inline constexpr uint32_t opposed = 1U << 2;     // it has met the hunters of another target
// It is behind those that stop further out, or first at a door.
inline constexpr uint32_t outreached = 1U << 3;
inline constexpr uint32_t shoving = opposed | outreached;
}  // namespace crowd_flag

// A pile may reach this many times as far from its target as a round one would.
inline constexpr float pile_reach = 2.2F;

// Past this blockage, an enemy gives up any refinement and just pushes on.
inline constexpr float half_blocked = 0.5F;

struct CrowdColumns : ColumnGroup {
  explicit CrowdColumns(ColumnRegistry& registry) : ColumnGroup(registry, always) {}

  // What its motion model would do in this tick, were no other body in the way.
  VectorColumn preferred_velocity{*this, {"preferred_velocity", Lifetime::scratch}};
  // The share of its speed that others have lately cost it. It is exactly 0 when it feels none.
  Column<float> blockage{*this,
                         {.name = "blockage", .lifetime = Lifetime::derived, .sound = {0, 2}}};
  Column<uint32_t> flags{*this, {"crowd_flags", Lifetime::derived}};
};
BESET_VIEW_PART(CrowdColumns, crowd);

}  // namespace beset::internal
