// How a blocked hunter turns, so that the horde closes round its target and does not queue.
#if defined(BESET_CROWD_PILE_TURN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CROWD_PILE_TURN_INL_H
#undef BESET_CROWD_PILE_TURN_INL_H
#else
#define BESET_CROWD_PILE_TURN_INL_H
#endif

#include "ai/steering/hunters-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// Away from the crowded side of the target, most sharply at the back of the queue.
template <uint32_t D>
HWY_INLINE Vectors<D> turn_round_the_pile(const Hunters<D>& me, const Vectors<D>& lean,
                                          Lanes in_line) {
  constexpr float turn = 4.7F;
  constexpr float extra_turn_in_line = 23.9F;
  constexpr float extra_turn_left_out = 120;
  // As tangents of the angle.
  constexpr float sharpest = 1.5F;
  constexpr float sharpest_in_small_pile = 2.5F;
  constexpr float sharper_left_out = 1.5F;
  constexpr float small_pile_in_radii = 6;
  constexpr float inside_in_piles = 0.8F;
  // Where being left out begins, and how steeply it sets in and dies away.
  constexpr float rim_in_piles = 0.95F;
  constexpr float onset = 6;
  constexpr float decay = 2;

  // In a small pile, those inside make room, and those outside come straight on.
  const Lanes pile = me.target.crowd_radius();
  const float per_radius = 1 / me.kind.radius;
  const Lanes is_large = saturate((pile * per_radius - small_pile_in_radii) * 0.5F);
  const Lanes is_inside = saturate((pile * inside_in_piles + me.kind.reach - me.gap) * per_radius);
  // Just beyond where a large, round pile would end, there is sure to be room on another side. Much
  // further out, it is not the pile that is in the way.
  const Lanes piles = me.distance * inverse(pile + me.kind.reach);
  const Lanes left_out =
      saturate(smaller((piles - rim_in_piles) * onset, (pile_reach - piles) * decay)) * is_large;
  Vectors<D> off_line = across(lean, me.direction);
  // A file that is exactly in line has no less crowded side, so its members take one by turns.
  if (const Mask in_file = me.hunting & is_zero(off_line) & (in_line > 0.0F); any(in_file)) {
    constexpr float slight_lean = 0.01F;
    const Lanes side = sign_if(has(me.slots, 1U));
    off_line = select(in_file, perpendicular(me.direction) * (side * slight_lean), off_line);
  }
  const Vectors<D> aside =
      off_line * (in_line * (left_out * extra_turn_left_out + extra_turn_in_line) + turn);
  return capped(aside, left_out * sharper_left_out + is_large * sharpest +
                           (1.0F - is_large) * is_inside * sharpest_in_small_pile);
}

// A crowd that has met another head-on bears right as one, where otherwise both would fan out into
// a wall.
template <uint32_t D>
HWY_INLINE Vectors<D> turn_from_the_crowd(const Hunters<D>& me) {
  // Each reaches its full effect at one over this.
  constexpr float per_opposed_share = 30;
  constexpr float per_lean = 4;
  constexpr float per_blockage = 8;
  constexpr float bearing_right = -2.5F;  // a tangent

  const Vectors<D> lean = me.target.crowd_lean();
  const Lanes in_line = larger(dot(lean, me.direction), 0.0F);
  const Lanes blockage = only(me.in_sight & !me.is_cut_off(), me.blockage);
  // Among walls, what holds it up far from the pile is a door, which it must not turn from.
  constexpr float farthest_in_piles = 6;
  const Lanes is_at_pile =
      me.tick.has_routes
          ? saturate(farthest_in_piles - me.gap * inverse(me.target.crowd_radius() + me.kind.reach))
          : 1.0F;
  const Vectors<D> rounding = turn_round_the_pile(me, lean, in_line) * (blockage * is_at_pile);
  const Lanes opposed = saturate(me.target.crowd_opposed() * per_opposed_share);
  if (!any(opposed > 0.0F)) {
    return rounding;
  }
  // Not near the target, nor in a pile that is already round, which would only spin.
  const Lanes passing = opposed * saturate((me.gap - me.kind.reach) / (me.radius * 2.0F)) *
                        saturate(in_line * per_lean);
  const Vectors<D> right =
      perpendicular(me.direction) * (smaller(blockage * per_blockage, 1.0F) * bearing_right);
  return select(passing > 0.0F, rounding + (right - rounding) * passing, rounding);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
