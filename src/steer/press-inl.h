// Closing on the target's body, which is how every approach ends.
#if defined(BESET_STEER_PRESS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_PRESS_INL_H
#undef BESET_STEER_PRESS_INL_H
#else
#define BESET_STEER_PRESS_INL_H
#endif

#include "steer/part-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

inline constexpr uint32_t pressing_marks = mark::pursuing | mark::pressing | mark::guided;

// Away from the crowded side of the target, most sharply at the back of the queue, so that the
// horde closes round it.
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

  // In a small pile, those inside make room, and those outside come straight on.
  const Lanes pile = me.target.crowd_radius();
  const float per_radius = 1 / me.kind.radius;
  const Lanes is_large = saturate((pile * per_radius - 6.0F) * 0.5F);
  const Lanes is_inside = saturate((pile * 0.8F + me.kind.reach - me.gap) * per_radius);
  // Just beyond where a large, round pile would end, there is sure to be room on another side. Much
  // further out, it is not the pile that is in the way.
  const Lanes piles = me.distance * inverse(pile + me.kind.reach);
  const Lanes left_out =
      saturate(smaller((piles - 0.95F) * 6.0F, (2.2F - piles) * 2.0F)) * is_large;
  Vectors<D> off_line = across(lean, me.way);
  // A file that is exactly in line has no less crowded side, so its members take one by turns.
  if (const Mask in_file = me.hunting & is_zero(off_line) & (in_line > 0.0F); any(in_file)) {
    constexpr float slight_lean = 0.01F;
    off_line = select(in_file, perpendicular(me.way) * (sign_if(has(me.slots, 1U)) * slight_lean),
                      off_line);
  }
  const Vectors<D> aside =
      off_line * (in_line * (left_out * extra_turn_left_out + extra_turn_in_line) + turn);
  return capped(aside, left_out * sharper_left_out + is_large * sharpest +
                           (1.0F - is_large) * is_inside * sharpest_in_small_pile);
}

// Zero, unless others are in the way. A crowd that has met another head-on bears right as one,
// where otherwise both would fan out into a wall.
template <uint32_t D>
HWY_INLINE Vectors<D> turn_from_the_crowd(const Hunters<D>& me) {
  const Vectors<D> lean = me.target.crowd_lean();
  const Lanes in_line = larger(dot(lean, me.way), 0.0F);
  const Lanes held_up = only(me.in_sight & !me.is_cut_off(), me.held_up);
  const Vectors<D> rounding = turn_round_the_pile(me, lean, in_line) * held_up;
  const Lanes opposed = saturate(me.target.crowd_opposed() * 30.0F);
  if (!any(opposed > 0.0F)) {
    return rounding;
  }
  // Not near the target, nor in a pile that is already round, which would only spin.
  const Lanes passing =
      opposed * saturate((me.gap - me.kind.reach) / (me.radius * 2.0F)) * saturate(in_line * 4.0F);
  const Vectors<D> right = perpendicular(me.way) * (smaller(held_up * 8.0F, 1.0F) * -2.5F);
  return select(passing > 0.0F, rounding + (right - rounding) * passing, rounding);
}

template <uint32_t D>
HWY_INLINE Mask is_within_reach(const Hunters<D>& me, Lanes reach) {
  return (me.gap - reach <= me.touch * (touch_within - 1)) & (me.squared_rise_to_target() == 0.0F);
}

// Along the unit vector `way` at full speed, stopping with `reach` between the bodies.
template <uint32_t D>
HWY_INLINE Pull<D> press(const Hunters<D>& me, const Vectors<D>& way, Lanes reach) {
  // To stop in a doorway or a corridor would wall off those behind.
  if (D == 2 && me.tick.walled && me.kind.reach > 0) {
    const Mask is_in_the_way =
        (me.held_up > 0.0F) & (me.rows.get(me.columns.clearance) < me.radius * 2.0F);
    // It gives up half of its reach, or more if the crowd, two abreast, needs the room.
    const Lanes queue_length = me.target.crowd_radius() * me.target.crowd_radius() / me.radius;
    const Lanes kept = larger(smaller(reach - queue_length, reach * 0.5F), reach * 0.25F);
    reach = select(is_in_the_way, kept, reach);
  }
  const Lanes room = me.gap - reach;
  const Mask has_reach = reach > 0.0F;
  Lanes speed = 1.0F;
  if (any(me.hunting & me.may_need_to_brake(room))) {
    // Well within its reach, it need not follow.
    const Lanes slack = any(has_reach) ? only(has_reach, saturate(0.0F - room / me.radius)) : 0.0F;
    const Lanes fleeing = larger(dot(me.target.velocity(), me.way), 0.0F) * (1.0F - slack);
    speed = smaller((me.stoppable_speed(larger(room, 0.0F)) + fleeing) / me.pace, 1.0F);
  }
  const Mask crowded = me.held_up > 0.0F;
  return {(any(crowded) ? select(crowded, way + turn_from_the_crowd(me), way) : way) * speed,
          only(is_within_reach(me, reach), Words(mark::arrived)) |
              only(has_reach, Words(mark::watching)) | pressing_marks};
}

template <uint32_t D>
HWY_NOINLINE Pull<D> press_straight(const Hunters<D>& me) {
  return press(me, me.way, me.kind.reach);
}

// From 1 down to 0, as a step along `side` would meet a wall that is within `range`. In the
// `wary` lanes, a wall on any side counts.
template <uint32_t D>
HWY_INLINE Lanes room_beside(const Hunters<D>& me, Mask asking, const Vectors<D>& side, Lanes range,
                             Mask wary) {
  if (!me.tick.walled) {
    return 1.0F;
  }
  const NearWall<D> wall = me.nearest_wall(asking, range);
  return 1.0F - saturate(1.0F - wall.gap * inverse(range)) *
                    select(wary, 1.0F, saturate(dot(side, wall.normal) * -2.0F));
}

// A perpendicular to the unit vector `way`. In 2D it is to the left. In 3D it goes round an axis
// that is drawn with `salt` and the next.
template <uint32_t D>
HWY_INLINE Vectors<D> sideways(const Part<D>& part, const Vectors<D>& way, Words salt) {
  if constexpr (D == 2) {
    return perpendicular(way);
  } else {
    return side_of(cross_product(part.luck().template direction<D>(salt), way), way,
                   perpendicular(way));
  }
}

// Presses on, turned aside. It straightens up to strike, against a wall, and in a crush, where it
// would only make the pile spin.
template <uint32_t D>
HWY_NOINLINE Pull<D> press_at_angle(const Hunters<D>& me, const Part<D>& part,
                                    const Vectors<D>& side, Lanes degrees) {
  const Lanes free =
      saturate((me.gap - me.kind.reach) / me.radius) * saturate(1.0F - me.held_up * 2.0F) *
      room_beside(me, part.on, side * sign_if(degrees > 0.0F), me.radius * 3.0F, !me.in_sight);
  part.show_goal(part.on, me.target.position());
  return press(me, turned(me.way, side, degrees * free * turns_per_degree), me.kind.reach);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
