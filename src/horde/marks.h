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
inline constexpr uint32_t backing_out = BESET_FLAG_BACKING_OUT;
inline constexpr uint32_t pressing = 1U << 27;  // making for the target's body, to join its pile
inline constexpr uint32_t waiting = 1U << 8;    // the behaviours that need a target have no say
inline constexpr uint32_t guided = 1U << 9;     // on a way that is known to pass the walls
inline constexpr uint32_t watching = 1U << 10;  // it faces its target when it stands
inline constexpr uint32_t passing = 1U << 11;   // the bounds do not stop it
inline constexpr uint32_t placing = 1U << 12;   // it takes part in the muster for places
inline constexpr uint32_t restless = 1U << 13;  // and in the one for spreading
inline constexpr uint32_t attached = 1U << 14;  // it keeps its target, though another is nearer
inline constexpr uint32_t gentle_shift = 28;
inline constexpr uint32_t gentle = 7U << gentle_shift;  // the eighths of its turn rate left unused
inline constexpr uint32_t encircling = 1U << 31;  // it takes a share of the ring round its target
inline constexpr uint32_t escaping = spreading | avoiding | backing_out;
inline constexpr uint32_t from_behaviours = pursuing | arrived | formed | escaping | pressing |
                                            waiting | guided | watching | passing | placing |
                                            restless | attached | gentle | encircling;

// What makes it one of a pack, a ring or a siege.
inline constexpr uint32_t belonging = pursuing | placing | restless | encircling;

inline constexpr uint32_t in_reach = BESET_FLAG_IN_REACH;
inline constexpr uint32_t outside = BESET_FLAG_OUTSIDE;
inline constexpr uint32_t unbounded = passing | outside;
inline constexpr uint32_t public_flags = (BESET_FLAG_BACKING_OUT << 1U) - 1;

// How it is getting past other bodies.
inline constexpr uint32_t stepping = 1U << 15;
inline constexpr uint32_t steps_left = 1U << 16;  // since a step to its right has failed
inline constexpr uint32_t opposed = 1U << 17;     // it has met the hunters of another target
inline constexpr uint32_t outreached =
    1U << 18;  // behind those that stop further out, or first at a door
inline constexpr uint32_t shoving = opposed | outreached;
inline constexpr uint32_t getting_past = stepping | steps_left | shoving;

// Whether its body fits along the line to its target, and whether a thin line does.
inline constexpr uint32_t way_tested = 1U << 19;
inline constexpr uint32_t way_blocked = 1U << 20;
inline constexpr uint32_t sight_tested = 1U << 21;
inline constexpr uint32_t sight_blocked = 1U << 22;
inline constexpr uint32_t wall_tests = way_tested | way_blocked | sight_tested | sight_blocked;

inline constexpr uint32_t new_target = 1U << 23;  // until it has next been steered
inline constexpr uint32_t ordered = 1U << 24;     // the game chose its target
inline constexpr uint32_t far_off = 1U << 25;     // when it last tested the way
inline constexpr uint32_t changeable = 1U << 26;  // its state has transitions, or its kind a reach
// What no longer holds when the target changes.
inline constexpr uint32_t about_target = wall_tests | ordered | arrived | formed | attached;

}  // namespace mark

// The bits of its `route_notes`.
namespace route_note {
inline constexpr uint32_t no_route = BESET_FLAG_NO_ROUTE;
inline constexpr uint32_t side = 3;         // from which it comes, by a back way
inline constexpr uint32_t back_way = 4;     // it is on one
inline constexpr uint32_t turned_back = 8;  // from one, until it sees that its target has moved on
inline constexpr uint32_t square_x_shift = 16;  // a byte each: where its target was then
inline constexpr uint32_t square_y_shift = 24;
inline constexpr uint32_t about_turning_back = turned_back | ~0U << square_x_shift;
}  // namespace route_note

// The bits of its `status`.
namespace status {
inline constexpr uint32_t slowed = BESET_FLAG_SLOWED;
inline constexpr uint32_t stunned = BESET_FLAG_STUNNED;
inline constexpr uint32_t frightened = BESET_FLAG_FRIGHTENED;
inline constexpr uint32_t knocked = BESET_FLAG_KNOCKED;
inline constexpr uint32_t attacking = BESET_FLAG_ATTACKING;
inline constexpr uint32_t new_goal = BESET_FLAG_NEW_GOAL;
inline constexpr uint32_t public_flags =
    slowed | stunned | frightened | knocked | attacking | new_goal;
inline constexpr uint32_t out_of_formation = stunned | frightened | attacking;

inline constexpr uint32_t driven = 1;
inline constexpr uint32_t sight_given = 2;  // by the engine
inline constexpr uint32_t sight_denied = 4;
inline constexpr uint32_t led_round = 8;  // in this tick, it takes the engine's way to its target

// The tokens that it asked for in the last tick, and those that it may take in this one.
inline constexpr uint32_t asked_shift = 16;
inline constexpr uint32_t granted_shift = 24;
inline constexpr uint32_t asked = 0xFFU << asked_shift;
inline constexpr uint32_t granted = 0xFFU << granted_shift;
}  // namespace status

}  // namespace beset::internal
