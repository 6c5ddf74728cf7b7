// What goes into the crowd stage, and what comes out of it beside the velocities.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

// How an enemy is getting past other bodies.
namespace crowd_flag {
inline constexpr uint32_t stuck = 1U << 0;     // when it last looked, and not just in a queue
inline constexpr uint32_t claiming = 1U << 1;  // others are making way for it
inline constexpr uint32_t opposed = 1U << 2;   // it has met others coming the other way
inline constexpr uint32_t foremost = 1U << 3;  // of those that are held up at a wall
inline constexpr uint32_t shoving = claiming | opposed | foremost;
inline constexpr uint32_t promoted = 1U << 4;  // over all others, since it had no other way

inline constexpr uint32_t queuing = 1U << 13;  // and no more, so it seldom need look

inline constexpr uint32_t yielding = 1U << 5;     // it is making way
inline constexpr uint32_t parking = 1U << 6;      // and going to a lay-by to do so
inline constexpr uint32_t lingering = 1U << 7;    // where that has left it
inline constexpr uint32_t has_parked = 1U << 8;   // or tried to, since others began to pass it
inline constexpr uint32_t edging = 1U << 9;       // to one side, to overtake or be overtaken
inline constexpr uint32_t stepping = 1U << 10;    // round a body that will not make way
inline constexpr uint32_t steps_left = 1U << 11;  // since a step to its right has failed
inline constexpr uint32_t obstructs = 1U << 12;   // it is such a body, so routes go round it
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
  Column<uint32_t> flags{
      *this,
      {.name = "crowd_flags",
       .lifetime = Lifetime::derived,
       .resets = {.new_state = crowd_flag::lingering, .teleport = Resets::whole}}};
};
BESET_VIEW_PART(CrowdColumns, crowd);

}  // namespace beset::internal
