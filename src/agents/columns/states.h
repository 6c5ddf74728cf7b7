// What transitions know of each enemy, and what the game has sent it. The states stage writes
// these.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {
namespace state_flag {
inline constexpr uint32_t in_reach = BESET_FLAG_IN_REACH;
// Whether a thin line reaches its target.
inline constexpr uint32_t sight_tested = 1U << 0;
inline constexpr uint32_t sight_blocked = 1U << 1;
inline constexpr uint32_t about_sight = sight_tested | sight_blocked;
// Of its attack, and in sight.
inline constexpr uint32_t in_range = 1U << 2;
inline constexpr uint32_t touched = 1U << 4;  // its target, in the last tick's move
// Since it entered its state.
inline constexpr uint32_t hit_wall = 1U << 5;
inline constexpr uint32_t hit_target = 1U << 6;
inline constexpr uint32_t attacked = 1U << 7;
inline constexpr uint32_t winding_up = BESET_FLAG_WINDING_UP;
// Whose attack that is. A change of state or kind takes these away, which interrupts it.
inline constexpr uint32_t kinds_attack = 1U << 8;
inline constexpr uint32_t states_attack = 1U << 9;
// What the tasks have found, until it has been reported.
inline constexpr uint32_t new_reach = 1U << 10;
inline constexpr uint32_t new_state = 1U << 11;  // its message says which
inline constexpr uint32_t about_range = in_range | touched;
inline constexpr uint32_t about_the_state =
    about_range | hit_wall | hit_target | attacked | states_attack;
}  // namespace state_flag

// A message has a bit for each transition whose signal has come, or this one and a state.
inline constexpr uint32_t ordered_state = 1U << 31;

struct StateColumns : ColumnGroup {
  explicit StateColumns(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  Column<uint32_t> flags{
      *this,
      {.name = "state_flags",
       .lifetime = Lifetime::durable,
       .resets = {.new_target = state_flag::about_sight | state_flag::about_range,
                  .new_state = state_flag::about_the_state,
                  .new_kind = state_flag::kinds_attack,
                  .teleport = state_flag::sight_tested,
                  .new_walls = state_flag::about_sight}}};
  // For the next tick.
  Column<uint32_t> message{*this, {"message", Lifetime::durable, Keyed::by_slot}};
  // Whom its last IN_REACH event named.
  Column<beset_target> reached{*this, {"reached", Lifetime::durable, Keyed::by_slot}};

  // A message has been sent or a kind changed, so no enemy may skip the stage.
  bool needs_review = false;
  // Some enemy has been able to change its state.
  bool can_change = false;
};
BESET_VIEW_PART(StateColumns, states);

}  // namespace beset::internal
