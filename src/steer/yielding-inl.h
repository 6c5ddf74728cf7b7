// How a flocking or wandering pull gives way to an approach that it is blended with. At equal
// weights the two could cancel out, and leave a hunter standing for good.
#if defined(BESET_STEER_YIELDING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_YIELDING_INL_H
#undef BESET_STEER_YIELDING_INL_H
#else
#define BESET_STEER_YIELDING_INL_H
#endif

#include "steer/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// `pull` has been multiplied by its weight.
template <uint32_t D>
HWY_NOINLINE Vectors<D> yield_to_approach(const Hunters<D>& me, const Part<D>& part,
                                          const Vectors<D>& pull) {
  const Lanes strength = length(me.approach);
  const Lanes per_weight = inverse(me.approach_weight);
  // Until it gets there, the pull weakens as the approach brakes. Or it would hover just short.
  const Mask is_there = select(has(me.doing, mark::pressing), is_within_reach(me, me.kind.reach),
                               has(me.doing, mark::arrived));
  const Mask closes = has(me.doing, mark::pursuing) & !is_there;
  const Lanes share = select(closes, smaller(strength * per_weight, 1.0F), 1.0F);

  // A route shaves corners, so there the least nudge could pin a body against one.
  const Mask on_route = me.hunting & !me.in_sight;
  const Vectors<D> nudge = pull * (share * room_beside(me, on_route, pull, me.radius, on_route));

  // It takes at most half of the approach, unless it outweighs that and so is meant to win.
  const Vectors<D> onwards = me.approach * inverse(strength);
  const Lanes most_against = strength * larger(part.number(0) * per_weight * 2.0F - 1.5F, 0.5F);
  const Lanes excess = larger(0.0F - dot(nudge, onwards) - most_against, 0.0F);
  const Mask yields =
      on_route | closes | (me.hunting & all_if(part.table().yields == Yields::always));
  return select(yields, nudge + onwards * excess, pull);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
