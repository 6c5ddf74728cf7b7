// Where each enemy wants to go, and what it is doing. Steering writes these.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

// With a shorter steering vector than this, an enemy keeps its facing, and may stop dead.
inline constexpr float least_steering = 0.01F;

namespace steering_flag {

inline constexpr uint32_t pursuing = BESET_FLAG_PURSUING;
inline constexpr uint32_t arrived = BESET_FLAG_ARRIVED;
inline constexpr uint32_t formed = BESET_FLAG_FORMED;
inline constexpr uint32_t spreading = BESET_FLAG_SPREADING;
inline constexpr uint32_t avoiding = BESET_FLAG_AVOIDING;
inline constexpr uint32_t backing_out = BESET_FLAG_BACKING_OUT;
// It writes to what others share, such as routes. So the tasks put it off, and it is steered after.
inline constexpr uint32_t shares = 1U << 3;
inline constexpr uint32_t put_off = 1U << 6;
inline constexpr uint32_t waiting = 1U << 8;    // the behaviours that need a target have no say
inline constexpr uint32_t guided = 1U << 9;     // on a path that is known to pass the walls
inline constexpr uint32_t watching = 1U << 10;  // it faces its target when it stands
inline constexpr uint32_t ignores_bounds = 1U << 11;
inline constexpr uint32_t wants_place = 1U << 12;  // in a ring, or at a post
inline constexpr uint32_t wants_to_spread = 1U << 13;
inline constexpr uint32_t keeps_target = 1U << 14;  // though another is nearer
inline constexpr uint32_t pressing = 1U << 15;    // making for the target's body, to join its pile
inline constexpr uint32_t encircling = 1U << 16;  // it takes a share of the ring round its target
// The eighths of its turn rate that it leaves unused.
inline constexpr uint32_t gentle_shift = 17;
inline constexpr uint32_t gentle = 7U << gentle_shift;
inline constexpr float gentle_steps = 8;
inline constexpr uint32_t charging = 1U << 20;
inline constexpr uint32_t stopped = 1U << 21;   // something has ended its charge. Motion sets this
inline constexpr uint32_t strafing = 1U << 22;  // it faces its target, however fast it goes
inline constexpr uint32_t finds_shot = 1U << 23;  // it has one, or is on its way to one
// One that encircles has one of these instead while it is on its way, or in a lull.
inline constexpr uint32_t deploying = 1U << 24;
inline constexpr uint32_t easing = 1U << 25;
inline constexpr uint32_t stalled = 1U << 26;  // it keeps dodging, and gets no further

// Its steering lasts until its next turn.
inline constexpr uint32_t coasting = 1U << 27;
inline constexpr uint32_t remote =
    1U << 31;  // so far off, or so settled, that its turns come half as often
// It has not moved since the last doze, or since the one before that. See crowd/sleep.h.
inline constexpr uint32_t still = 1U << 28;
inline constexpr uint32_t drowsy = 1U << 29;
inline constexpr uint32_t asleep = 1U << 30;  // in this tick

inline constexpr uint32_t facing_target = watching | strafing;
inline constexpr uint32_t resting = still | drowsy | asleep;
inline constexpr uint32_t inattentive = coasting | remote | resting;
inline constexpr uint32_t escaping = spreading | avoiding | backing_out;
// What makes it one of a pack, a ring or an encirclement.
inline constexpr uint32_t belonging =
    pursuing | wants_place | wants_to_spread | encircling | deploying | easing;
inline constexpr uint32_t shown = pursuing | arrived | formed | escaping;

}  // namespace steering_flag

namespace coasting {
// The ticks from one of an enemy's turns to the next. No behaviour's checks come more often.
inline uint32_t period(const Tick& tick) { return tick.period(seconds_between::fast_checks); }

// One that might arrive within this time does not coast.
inline constexpr float foresight_seconds = 0.5F;
// One is remote only beyond both of these.
inline constexpr float remote_seconds = 2;
inline constexpr float remote_in_radii = 48;
}  // namespace coasting

struct SteeringColumns : ColumnGroup {
  explicit SteeringColumns(ColumnRegistry& registry)
      : ColumnGroup(registry, always),
        distance_to_go(registry, {.name = "distance_to_go",
                                  .lifetime = Lifetime::derived,
                                  .sound = {-infinity, infinity}}) {}

  // What its steering rests on has changed, so it steers afresh on the next tick.
  void rouse(uint32_t row) { flags[row] &= ~steering_flag::inattentive; }

  // The preferred velocity, as a share of top speed.
  VectorColumn vector{*this, {"steering", Lifetime::scratch}};
  Column<uint32_t> flags{
      *this,
      {.name = "steering_flags",
       .lifetime = Lifetime::durable,
       .resets = {.new_target = steering_flag::arrived | steering_flag::formed |
                                steering_flag::keeps_target | steering_flag::inattentive,
                  .displaced = steering_flag::inattentive,
                  .new_walls = steering_flag::inattentive}}};
  // The vector as its behaviours last gave it, before anything else had a say.
  VectorColumn kept{*this,
                    {.name = "kept_steering", .lifetime = Lifetime::derived, .sound = {-2, 2}}};
  // To where it means to stop, or infinity. Only a kind that turns slowly needs it.
  OptionalColumn<float> distance_to_go;
};
BESET_VIEW_PART(SteeringColumns, steering);

}  // namespace beset::internal
