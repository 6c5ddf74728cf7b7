// An enemy with nothing to react to coasts: it keeps its steering until its next turn.
#if defined(BESET_AI_STEERING_COASTING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_COASTING_INL_H
#undef BESET_AI_STEERING_COASTING_INL_H
#else
#define BESET_AI_STEERING_COASTING_INL_H
#endif

#include "ai/steering/hunters-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// It could not come within `margin` of its target in that time.
template <uint32_t D>
HWY_INLINE Mask is_far_from_target(const Hunters<D>& me, float seconds, Lanes margin) {
  const Lanes room = me.distance - me.touch - me.kind.reach - margin;
  return (room > (me.pace + me.target.stir()) * seconds) | !me.hunting;
}

// In so many ticks it will not go far past the ground that it knows to be open.
template <uint32_t D>
HWY_INLINE Mask has_room_for(const Hunters<D>& me, Lanes clearance, uint32_t ticks) {
  constexpr float overrun_in_radii = 0.7F;
  return me.pace * (me.tick.seconds * static_cast<float>(ticks)) <
         me.radius * overrun_in_radii + clearance;
}

// The flags for those that may coast while they move. Far off, one need not be `steady`.
template <uint32_t D>
HWY_INLINE Words flags_to_cruise(const Hunters<D>& me, Mask may, Mask is_steady) {
  using namespace coasting;
  const uint32_t ticks = period(me.tick);
  const Lanes clearance = me.tick.has_walls ? me.rows.get(me.view.clearance.walls) : infinity;
  const Mask is_far_off = is_far_from_target(me, remote_seconds, 0.0F) &
                          (me.distance > me.radius * remote_in_radii) & me.hunting;
  const Mask cruises = may & (is_steady | is_far_off) & has_room_for(me, clearance, ticks) &
                       (me.to_point > me.pace * foresight_seconds + me.radius);
  const Mask is_remote = cruises & is_far_off & has_room_for(me, clearance, 2 * ticks) &
                         has_turn(me.tick, me.slots, 2 * ticks);
  return only(cruises, Words(steering_flag::coasting)) |
         only(is_remote, Words(steering_flag::remote));
}

// Sets the flags of those that may coast, and gives the steering to go by. One that stands still
// keeps the very vector that it had, so that slight changes add up until they wake it.
template <uint32_t D>
HWY_INLINE Vectors<D> begin_coasting(Hunters<D>& me, const Vectors<D>& steering, bool may_cruise) {
  // As shares of the vector's length.
  constexpr float most_change_a_turn = 0.3F;
  constexpr float most_change_at_rest = 0.02F;
  constexpr float margin_in_radii = 2;
  const Mask is_still = me.rows.live() & has(me.last_flags, steering_flag::still);
  const Mask acts_as_before =
      ((me.flags ^ me.last_flags) & ~(steering_flag::inattentive | steering_flag::put_off)) == 0U;
  me.flags = me.flags | (me.last_flags & steering_flag::resting);
  if (!me.batch.state.plan.may_coast || !(may_cruise || any(is_still))) {
    return steering;
  }
  const uint32_t period = coasting::period(me.tick);
  const Mask is_kept_waiting = me.shares & !has(me.last_flags, steering_flag::put_off);
  const Vectors<D> kept = me.rows.get(me.view.steering.kept);
  const Lanes change = dot(steering - kept, steering - kept);
  const Lanes size = larger(dot(kept, kept), square(least_steering));
  const Mask may = has_turn(me.tick, me.slots, period) & !is_kept_waiting;
  const Mask is_far =
      is_far_from_target(me, coasting::foresight_seconds, me.radius * margin_in_radii);
  const Mask is_undisturbed =
      (is_far & all_if(may_cruise)) | me.target.stands_for(me.radius) | !me.hunting;
  const Mask rests = may & acts_as_before & is_still & is_undisturbed &
                     all_if(me.batch.state.plan.may_rest) &
                     (change <= size * square(most_change_at_rest));
  // One that pursues its target is roused as soon as that moves, so it has little to watch for.
  const Mask is_settled =
      rests & all_if(me.tick.is_large) & has(me.last_flags, steering_flag::drowsy) &
      has(me.flags, steering_flag::pursuing) & has_turn(me.tick, me.slots, 2 * period);
  me.flags = me.flags | only(rests, Words(steering_flag::coasting)) |
             only(is_settled, Words(steering_flag::remote));
  if (may_cruise) {
    const Lanes most = me.ticks() * (most_change_a_turn / static_cast<float>(period));
    me.flags = me.flags | flags_to_cruise(me, may & is_far & (rests | !is_still),
                                          acts_as_before & (change <= size * most * most));
  }
  const Vectors<D> now =
      select(rests & has(me.last_flags, steering_flag::coasting), kept, steering);
  me.rows.set(me.view.steering.kept, may_cruise ? now : select(is_still, now, kept));
  return now;
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
