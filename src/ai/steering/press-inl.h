// Closing on the target's body, which is how every approach ends.
#if defined(BESET_AI_STEERING_PRESS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_PRESS_INL_H
#undef BESET_AI_STEERING_PRESS_INL_H
#else
#define BESET_AI_STEERING_PRESS_INL_H
#endif

#include "ai/steering/entry-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

inline constexpr uint32_t pressing_flags =
    steering_flag::pursuing | steering_flag::pressing | steering_flag::guided;

template <uint32_t D>
HWY_INLINE Mask is_within_reach(const Hunters<D>& me, Lanes reach) {
  return (me.gap - reach <= me.touch * (touch_within - 1)) & me.is_on_its_floor();
}

// Along the unit vector `direction` at full speed, stopping with `reach` between the bodies. A
// blocked enemy adds `aside`.
template <uint32_t D>
HWY_INLINE Steering<D> press(const Hunters<D>& me, const Vectors<D>& direction, Lanes reach,
                             const Vectors<D>& aside) {
  const Lanes room = me.gap - reach;
  const Mask has_reach = reach > 0.0F;
  Lanes speed = 1.0F;
  if (any(me.hunting & me.may_need_to_brake(room))) {
    // Well within its reach, it need not follow.
    const Lanes slack = any(has_reach) ? only(has_reach, saturate(0.0F - room / me.radius)) : 0.0F;
    const Lanes fleeing = larger(dot(me.target.velocity(), me.direction), 0.0F) * (1.0F - slack);
    speed = smaller((me.stoppable_speed(larger(room, 0.0F)) + fleeing) / me.pace, 1.0F);
  }
  const Mask crowded = me.blockage > 0.0F;
  return {(any(crowded) ? select(crowded, direction + aside, direction) : direction) * speed,
          only(is_within_reach(me, reach), Words(steering_flag::arrived)) |
              only(has_reach, Words(steering_flag::watching)) | pressing_flags};
}

template <uint32_t D>
HWY_INLINE Steering<D> press(const Hunters<D>& me, const Vectors<D>& direction, Lanes reach) {
  return press(me, direction, reach,
               any(me.blockage > 0.0F) ? me.turn_from_crowd(me) : Vectors<D>());
}

template <uint32_t D>
HWY_NOINLINE Steering<D> press_straight(const Hunters<D>& me) {
  return press(me, me.direction, me.kind.reach);
}

// From 1 down to 0, as a step along `side` would meet a wall that is within `range`. In the
// `wary` lanes, a wall on any side counts.
template <uint32_t D>
HWY_INLINE Lanes room_beside(const Hunters<D>& me, Mask asking, const Vectors<D>& side, Lanes range,
                             Mask wary) {
  // In 3D, only the line of its route is known to be clear.
  const Mask may_stray = !(wary & all_if(D == 3 && me.tick.has_routes));
  if (!me.tick.has_walls) {
    return only(may_stray, Lanes(1));
  }
  const NearWall<D> wall = me.nearest_wall(asking, range);
  return only(may_stray, 1.0F - saturate(1.0F - wall.gap * inverse(range)) *
                                    select(wary, 1.0F, saturate(dot(side, wall.normal) * -2.0F)));
}

// A perpendicular to the unit vector `direction`. In 2D it is to the left. In 3D it goes round an
// axis that is drawn with `salt` and the next.
template <uint32_t D>
HWY_INLINE Vectors<D> sideways(const SteerEntry<D>& entry, const Vectors<D>& direction,
                               Words salt) {
  if constexpr (D == 2) {
    return perpendicular(direction);
  } else {
    return side_of(cross_product(entry.random().template direction<D>(salt), direction), direction,
                   perpendicular(direction));
  }
}

// Presses on, turned aside. It straightens up to strike, against a wall, and in a crush, where it
// would only make the pile spin.
template <uint32_t D>
HWY_NOINLINE Steering<D> press_at_angle(const Hunters<D>& me, const SteerEntry<D>& entry,
                                        const Vectors<D>& side, Lanes degrees) {
  constexpr float wary_in_radii = 3;
  const Lanes free = saturate((me.gap - me.kind.reach) / me.radius) * me.freedom() *
                     room_beside(me, entry.on, side * sign_if(degrees > 0.0F),
                                 me.radius * wary_in_radii, !me.in_sight);
  entry.show_goal(entry.on, me.target.position());
  return press(me, turned(me.direction, side, degrees * free * turns_per_degree), me.kind.reach);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
