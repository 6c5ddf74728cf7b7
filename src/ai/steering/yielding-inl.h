// How a flocking or wandering behaviour gives way to an approach that it is blended with. At equal
// weights the two could cancel out, and leave a hunter standing for good.
#if defined(BESET_AI_STEERING_YIELDING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_YIELDING_INL_H
#undef BESET_AI_STEERING_YIELDING_INL_H
#else
#define BESET_AI_STEERING_YIELDING_INL_H
#endif

#include "ai/steering/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// `steering` has been multiplied by its weight.
template <uint32_t D>
HWY_NOINLINE Vectors<D> yield_to_approach(const Hunters<D>& me, const SteerEntry<D>& entry,
                                          const Vectors<D>& steering) {
  const Lanes strength = length(me.approach);
  const Lanes per_weight = inverse(me.approach_weight);
  // Until it gets there, that weakens as the approach brakes. Or it would hover just short.
  const Mask is_there =
      select(has(me.flags, steering_flag::pressing), is_within_reach(me, me.kind.reach),
             has(me.flags, steering_flag::arrived));
  const Mask closes = has(me.flags, steering_flag::pursuing) & !is_there;
  const Lanes share = select(closes, smaller(strength * per_weight, 1.0F), 1.0F);

  // A route shaves corners, so there the least nudge could pin a body against one.
  const Mask on_route = me.hunting & !me.in_sight;
  const Vectors<D> nudge =
      steering * (share * room_beside(me, on_route, steering, me.radius, on_route));

  // It takes at most half of the approach, unless it outweighs that and so is meant to win.
  constexpr float usual_share = 0.5F;
  constexpr float share_per_extra_weight = 2;
  const Vectors<D> onwards = me.approach * inverse(strength);
  const Lanes most_against =
      strength * larger(entry.number(0) * per_weight * share_per_extra_weight -
                            (share_per_extra_weight - usual_share),
                        usual_share);
  const Lanes excess = larger(0.0F - dot(nudge, onwards) - most_against, 0.0F);
  const Mask yields =
      on_route | closes | (me.hunting & all_if(entry.table().yields == Yields::always));
  return select(yields, nudge + onwards * excess, steering);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
