// seek: straight for the target at full speed, stopping at its body.
#ifndef BESET_STEER_SEEK_TABLE
#define BESET_STEER_SEEK_TABLE

#include "steer/behaviour.h"

namespace beset::internal {

inline constexpr std::array seek_parameters{weight};
inline constexpr Behaviour seek_behaviour{.name = "seek", .parameters = seek_parameters};

}  // namespace beset::internal
#endif

#if defined(BESET_STEER_SEEK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_SEEK_INL_H
#undef BESET_STEER_SEEK_INL_H
#else
#define BESET_STEER_SEEK_INL_H
#endif

#include "steer/hunters-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// Straight on, unless others are in the way. Then it turns away from the crowded side of the
// target, most sharply at the back of the queue, so that the horde closes round it.
template <uint32_t D>
HWY_INLINE Vectors<D> way_round_the_crowd(const Hunters<D>& me) {
  constexpr float turn = 4.7F;
  constexpr float extra_turn_in_line = 23.9F;
  constexpr float extra_turn_left_out = 120;
  // As tangents of the angle.
  constexpr float sharpest = 0.974F;
  constexpr float sharper_left_out = 1.5F;

  const Vectors<D> lean = me.target.crowd_lean();
  const Lanes in_line = larger(dot(lean, me.way), 0.0F);
  // Just beyond where a round pile would end, there is sure to be room on another side. Much
  // further out, it is not the pile that is in the way.
  const Lanes piles = me.distance * inverse(me.target.crowd_radius());
  const Lanes left_out = saturate(smaller((piles - 0.95F) * 6.0F, (2.2F - piles) * 2.0F));
  const Vectors<D> aside = across(lean, me.way) *
                           (in_line * (left_out * extra_turn_left_out + extra_turn_in_line) + turn);
  return me.way +
         capped(aside, left_out * sharper_left_out + sharpest) * only(me.in_sight, me.held_up);
}

template <uint32_t D>
HWY_INLINE Vectors<D> seek(const Hunters<D>& me, const Values& /*values*/) {
  const Lanes gap = larger(me.gap, 0.0F);
  // The fastest approach that can still stop in the gap. Half the braking leaves room for ticks.
  const float braking = std::min(me.kind.speed_gain_per_second(), 1e15F);
  const Lanes closing = smaller(gap * me.tick.rate, sqrt(gap * braking));
  const Lanes fleeing = larger(dot(me.target.velocity(), me.way), 0.0F);
  return way_round_the_crowd(me) * smaller((closing + fleeing) * (1 / me.kind.pace()), 1.0F);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
