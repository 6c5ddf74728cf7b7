// The bits of an enemy's `marks` column.
#pragma once

#include "beset/beset.h"

namespace beset::internal {

namespace mark {

// Behaviours set these afresh on every tick.
inline constexpr uint32_t pursuing = BESET_FLAG_PURSUING;
inline constexpr uint32_t arrived = BESET_FLAG_ARRIVED;
inline constexpr uint32_t formed = BESET_FLAG_FORMED;
inline constexpr uint32_t spreading = BESET_FLAG_SPREADING;
inline constexpr uint32_t avoiding = BESET_FLAG_AVOIDING;
inline constexpr uint32_t pressing = 1U << 7;   // making for the target's body, to join its pile
inline constexpr uint32_t waiting = 1U << 8;    // the behaviours that need a target have no say
inline constexpr uint32_t guided = 1U << 9;     // on a way that is known to pass the walls
inline constexpr uint32_t watching = 1U << 10;  // it faces its target when it stands
inline constexpr uint32_t passing = 1U << 11;   // the bounds do not stop it
inline constexpr uint32_t placing = 1U << 22;   // it takes part in the muster for places
inline constexpr uint32_t restless = 1U << 23;  // and in the one for spreading
inline constexpr uint32_t escaping = spreading | avoiding;
inline constexpr uint32_t from_behaviours = pursuing | arrived | formed | escaping | pressing |
                                            waiting | guided | watching | passing | placing |
                                            restless;

inline constexpr uint32_t in_reach = BESET_FLAG_IN_REACH;
inline constexpr uint32_t outside = BESET_FLAG_OUTSIDE;
inline constexpr uint32_t public_flags = (BESET_FLAG_OUTSIDE << 1U) - 1;

// This lasts until the enemy has next been steered.
inline constexpr uint32_t new_target = 1U << 13;

// Whether its body fits along the line to its target, and whether a thin line does.
inline constexpr uint32_t way_tested = 1U << 14;
inline constexpr uint32_t way_blocked = 1U << 15;
inline constexpr uint32_t sight_tested = 1U << 16;
inline constexpr uint32_t sight_blocked = 1U << 17;
inline constexpr uint32_t wall_tests = way_tested | way_blocked | sight_tested | sight_blocked;

// The game chose its target.
inline constexpr uint32_t ordered = 1U << 18;
// What no longer holds when the target changes.
inline constexpr uint32_t about_target = wall_tests | ordered | arrived | formed;

// It is stepping round bodies that block it: to its right, unless that has failed.
inline constexpr uint32_t stepping = 1U << 20;
inline constexpr uint32_t steps_left = 1U << 21;
// It has met the hunters of another target head-on.
inline constexpr uint32_t opposed = 1U << 12;

// The top byte waits for the next tick. It is a bit for each transition whose signal has come, or
// with `state_ordered`, the state that the game asked for.
inline constexpr uint32_t state_ordered = 1U << 19;
inline constexpr uint32_t message_shift = 24;
inline constexpr uint32_t message = 0xFFU << message_shift | state_ordered;

}  // namespace mark

}  // namespace beset::internal
