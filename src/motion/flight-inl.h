// The motion of a body that turns at a rate, and pushes only along its nose.
#if defined(BESET_MOTION_FLIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_MOTION_FLIGHT_INL_H
#undef BESET_MOTION_FLIGHT_INL_H
#else
#define BESET_MOTION_FLIGHT_INL_H
#endif

#include "agents/orientation-inl.h"
#include "motion/planar-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// It points into its slip, as a pilot would, or with little drag it would circle for ever.
template <uint32_t D>
HWY_INLINE Vectors<D> against_slip(const Moving<D>& me, Mask flying) {
  // A dodge is measured from the nose, which would then never stop turning.
  constexpr uint32_t exempt =
      steering_flag::watching | steering_flag::avoiding | steering_flag::gentle;
  return select(flying & !me.crowded & !has(me.flags, exempt),
                me.steering - across(me.velocity, me.last_facing) * inverse(me.speed), me.steering);
}

// The most that it turns in this tick.
struct Turn {
  HWY_INLINE Turn(const MotorLanes& motor, Words flags)
      : sine(motor.turn_sine), cosine(motor.turn_cosine) {
    if (const Mask gentle = has(flags, steering_flag::gentle) & (cosine > 0.0F); any(gentle)) {
      const Lanes unused =
          to_lanes(shifted_down<steering_flag::gentle_shift>(flags & steering_flag::gentle)) *
          (1 / steering_flag::gentle_steps);
      sine = select(gentle, sine * (1.0F - unused), sine);
      cosine = select(gentle, sqrt(1.0F - sine * sine), cosine);
    }
  }

  Lanes sine, cosine;
};

// The speed that a body wants along its nose: the part of its steering that lies that way. With
// room to spare it sweeps round instead, and with too little it slows further.
template <uint32_t D>
HWY_INLINE Lanes forward_speed(const Moving<D>& me, const Vectors<D>& nose, Lanes to_go,
                               Mask has_room) {
  constexpr float sweeping = 0.7F;
  const Lanes strength = length(me.steering);
  const Vectors<D> direction = me.steering * inverse(strength);
  const Lanes share =
      larger(dot(nose, direction), only(has_room & (to_go < infinity), Lanes(sweeping)));
  const Lanes wanted = smaller(smaller(strength, 1.0F) * share * me.speed,
                               rounding_speed(nose, direction, to_go, me.motor.rounding_rate));
  return larger(wanted, smaller(smaller(strength, 1.0F) * me.speed, me.motor.min_speed));
}

template <uint32_t D>
HWY_INLINE Vectors<D> thrust_and_drag(const Moving<D>& me, const Vectors<D>& nose, Lanes wanted) {
  const Lanes forward = dot(me.velocity, nose);
  const Lanes thrust = clamp(wanted - forward, 0.0F - me.gain, me.gain);
  const Vectors<D> next =
      me.velocity + nose * thrust - (me.velocity - nose * forward) * me.motor.grip;
  return capped(next, larger(me.speed, length(me.velocity) - me.gain)) - me.velocity;
}

// In the `flying` lanes, as much of the planar move as it can make.
template <uint32_t D>
HWY_INLINE Move<D> flight_move(const MotorView& view, const Moving<D>& me, Mask flying,
                               const Move<D>& planar) {
  const Turn turn(me.motor, me.flags);
  const Vectors<D> about = D == 3 ? me.rows.get(view.bodies.up) : perpendicular(me.last_facing);
  const Vectors<D> nose =
      select(flying, turned_towards(me.last_facing, planar.facing, about, turn.sine, turn.cosine),
             planar.facing);
  const Mask is_in_the_open = !view.tick.has_routes || D == 2
                                  ? all_if(!view.tick.has_routes)
                                  : me.rows.get(view.courses.speed_limit) == infinity;
  const Lanes wanted = forward_speed(me, nose, me.rows.get(view.steering.distance_to_go),
                                     is_in_the_open & !me.crowded);
  const Mask thrusts = flying & !planar.shuffles;
  return {nose, select(thrusts, thrust_and_drag(me, nose, wanted), planar.change),
          select(thrusts, select(me.crowded, me.gain_in_crowd, infinity), planar.most_change),
          planar.shuffles};
}

HWY_INLINE Vectors<3> next_up(const Bodies& bodies, const Moving<3>& me, const Vectors<3>& nose) {
  Vectors<3> up = carried(me.rows.get(bodies.up), me.last_facing, nose);
  if (const Mask starts = me.rows.live() & is_zero(me.last_facing); any(starts)) {
    up = select(starts, first_up(nose, bodies.upright), up);
  }
  if (const Mask rolls = me.motor.roll_sine > 0.0F; any(rolls)) {
    const Vectors<3> upright = side_of(Vectors<3>(bodies.upright), nose, up);
    up = select(rolls,
                turned_towards(up, upright, cross_product(up, nose), me.motor.roll_sine,
                               me.motor.roll_cosine),
                up);
  }
  return up;
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
