// The motion of a body that turns at once, and what every motion model starts from.
#if defined(BESET_MOTION_PLANAR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_MOTION_PLANAR_INL_H
#undef BESET_MOTION_PLANAR_INL_H
#else
#define BESET_MOTION_PLANAR_INL_H
#endif

#include "agents/rows-inl.h"
#include "agents/targets-inl.h"
#include "core/simd/quads-inl.h"
#include "crowd/contacts.h"
#include "motion/motors.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

struct MotorLanes {
  Lanes acceleration, turn_sine, turn_cosine, min_speed, grip, rounding_rate, roll_sine,
      roll_cosine;
};

// Nearly always, the lanes are of one kind.
template <uint32_t D>
HWY_INLINE MotorLanes motors_of(const Agents& agents, const Motor* by_kind, const Rows<D>& rows) {
  const Words kinds = rows.kinds(agents);
  if (const uint32_t first = first_lane(kinds); !any(rows.live() & !(kinds == first))) {
    const Motor& motor = by_kind[first];
    return {motor.acceleration, motor.turn_sine,     motor.turn_cosine, motor.min_speed,
            motor.grip,         motor.rounding_rate, motor.roll_sine,   motor.roll_cosine};
  }
  const EachLane<uint32_t> places = each_lane(kinds);
  const Quads start = gather_quads<8>(&by_kind->acceleration, places.data());
  const Quads rest = gather_quads<8>(&by_kind->grip, places.data());
  return {start.first, start.second, start.third, start.fourth,
          rest.first,  rest.second,  rest.third,  rest.fourth};
}

// The bodies in the lanes, as the tick finds them.
template <uint32_t D>
struct Moving {
  HWY_INLINE Moving(const MotorView& view, const Motor* by_kind, const Rows<D>& these)
      : rows(these),
        motor(motors_of(view.agents, by_kind, rows)),
        last_facing(rows.get(view.bodies.last_facing)),
        velocity(rows.get(view.bodies.velocity)),
        steering(rows.get(view.steering.vector)),
        flags(rows.get(view.steering.flags)),
        speed(rows.get(view.bodies.speed)),
        crowded(rows.get(view.crowd.blockage) > 0.0F),
        gain(acceleration_at(motor.acceleration, pace_of(speed, rows.get(view.bodies.radius))) *
             view.tick.seconds),
        gain_in_crowd(rows.get(view.bodies.radius) * crowded_gain_at(view.tick.rate)) {}

  const Rows<D>& rows;
  MotorLanes motor;
  Vectors<D> last_facing, velocity, steering;
  Words flags;
  Lanes speed;
  Mask crowded;
  Lanes gain, gain_in_crowd;  // the most that its velocity may change
};

// A motion model's answer.
template <uint32_t D>
struct Move {
  Vectors<D> facing;
  Vectors<D> change;  // of its velocity
  Lanes most_change;
  Mask shuffles;  // it keeps its eyes on its target
};

template <uint32_t D>
HWY_NOINLINE Vectors<D> direction_to_target(const MotorView& view, Rows<D> rows) {
  const Words hunted = rows.get(view.choice.target);
  const Mask hunting = rows.live() & !(hunted == no_target);
  const Vectors<D> offset =
      TargetLanes<D>(view.targets, hunted, hunting).position() - rows.get(view.bodies.position);
  return only(hunting, offset * inverse(length(offset)));
}

template <uint32_t D>
HWY_INLINE Move<D> planar_move(const MotorView& view, const Moving<D>& me) {
  // With a shorter steering vector, an enemy that watches its target does not turn away from it.
  constexpr float shuffle = 0.25F;
  const Lanes strength = length(me.steering);
  Vectors<D> facing = me.steering;
  Lanes size = strength;
  // Its steering moves in steps, which must not show.
  if (const Mask glides = has(me.flags, steering_flag::coasting) & (me.motor.turn_sine == 0.0F);
      any(glides)) {
    constexpr float inertia = 2;
    facing = select(glides, facing + me.last_facing * (strength * inertia), facing);
    size = length(facing);
  }
  facing = facing * inverse(size);
  Mask turns = strength > least_steering;
  const Mask shuffles = ((strength < shuffle) & has(me.flags, steering_flag::watching)) |
                        has(me.flags, steering_flag::strafing);
  if (any(shuffles & me.rows.live())) {
    const Vectors<D> look = direction_to_target(view, me.rows);
    facing = select(shuffles, look, facing);
    turns = select(shuffles, !is_zero(look), turns);
  }
  const Lanes most = select(me.crowded, smaller(me.gain_in_crowd, me.gain), me.gain);
  Vectors<D> change = me.steering * me.speed - me.velocity;
  if (any(me.crowded)) {
    // It pulls as if it could go faster, so it slides along others at its full speed, and not at
    // the part of that which lies along them. That is what makes a crowd pour.
    constexpr float eagerness = 4;
    const Vectors<D> pull = capped(me.steering * (me.speed * eagerness) - me.velocity, most);
    const Lanes fastest = larger(strength * me.speed, length(me.velocity) - most);
    change = select(me.crowded, capped(me.velocity + pull, fastest) - me.velocity, change);
  }
  return {select(turns, facing, me.last_facing), change, most, shuffles};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
