// Blends the behaviours of the enemies in the lanes into one steering vector.
#if defined(BESET_AI_STEERING_BLEND_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_BLEND_INL_H
#undef BESET_AI_STEERING_BLEND_INL_H
#else
#define BESET_AI_STEERING_BLEND_INL_H
#endif

#include "ai/steering/coasting-inl.h"
#include "ai/steering/kernels-inl.h"
#include "ai/steering/nearby-inl.h"
#include "ai/steering/yielding-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

#define BESET_ADDRESS(name, unit) &name##_kernels,
inline constexpr std::array built_in{BESET_EACH_BEHAVIOUR(BESET_ADDRESS)};
#undef BESET_ADDRESS

template <uint32_t D>
HWY_INLINE Steering<D> steering_of(uint32_t behaviour, const Hunters<D>& me,
                                   const SteerEntry<D>& entry) {
  if (behaviour < built_in.size()) {
    if constexpr (D == 2) {
      return built_in[behaviour]->in_2d(me, entry);
    } else {
      return built_in[behaviour]->in_3d(me, entry);
    }
  }
  // One of the game's, which has already answered.
  return {entry.memory.template vector<D>(0), entry.table().entry_flags};
}

// `position` is the behaviour's place in the list, or past the end for the blend.
template <uint32_t D>
HWY_NOINLINE void note_steering(const Hunters<D>& me, uint32_t position,
                                const Vectors<D>& steering) {
  const EachVector<D> pulls(steering);
  for (uint32_t lane = 0; lane < me.rows.count(); ++lane) {
    if (position < me.batch.state.steer_count) {
      me.view.debug->add_pull(me.view, me.rows.row(lane), position, pulls[lane]);
    } else {
      me.view.debug->add_blend(me.view, me.rows.row(lane), pulls[lane]);
    }
  }
}

template <uint32_t D>
HWY_INLINE void blend_in(Hunters<D>& me, const Behaviour& behaviour, uint32_t position) {
  const Steer& steer = me.batch.state.steer_list[position];
  const Mask on = behaviour.needs_target() ? me.hunting & !has(me.flags, steering_flag::waiting)
                                           : me.rows.live();
  if (!has_weight(steer) || !any(on)) {
    return;
  }
  const SteerEntry<D> entry(me, position, on);
  const Lanes to_point = me.to_point;
  const Steering<D> steering = steering_of(steer.behaviour, me, entry);
  me.to_point = select(on, me.to_point, to_point);
  Vectors<D> direction = only(on, steering.vector * entry.number(0));
  if (behaviour.yields != Yields::never && me.batch.state.plan.has_approach) {
    direction = yield_to_approach(me, entry, direction);
  }
  const Words flags = only(on, steering.flags);
  if (behaviour.priority < Priority::escape) {
    me.wanted = me.wanted + direction;
    if (behaviour.priority == Priority::approach) {
      me.approach = me.approach + direction;
      me.approach_weight = me.approach_weight + only(on, entry.number(0));
    }
  } else {
    me.wanted = select(is_zero(direction), me.wanted, direction);
    me.flags = select(has(flags, steering_flag::escaping),
                      me.flags & ~(pressing_flags | steering_flag::arrived |
                                   steering_flag::watching | steering_flag::strafing),
                      me.flags);
  }
  me.flags = me.flags | flags;
  if (me.view.debug != nullptr) {
    note_steering(me, position, direction);
  }
}

// Soft bodies that have nowhere to go ease out of each other.
template <uint32_t D>
HWY_NOINLINE Vectors<D> ease_apart(const Hunters<D>& me, const Vectors<D>& steering) {
  constexpr float busy_steering = 0.5F;
  constexpr float busy_blockage = 0.25F;
  constexpr float strength = 0.5F;
  const Lanes idle = saturate(1.0F - length(steering) * (1 / busy_steering)) *
                     saturate(1.0F - me.blockage * (1 / busy_blockage));
  const Mask asking = me.rows.live() & (idle > 0.0F) & !has(me.flags, steering_flag::pressing);
  const Memory memory(me.view.memory, me.tick, me.slots, me.batch.state.plan.soft_body_word,
                      asking & me.acts());
  return only(asking, steering_from_nearby(me, memory, asking, Term::push, me.radius * 2.0F) *
                          (idle * strength));
}

template <uint32_t D>
HWY_INLINE void hand_over(Hunters<D>& me, const Vectors<D>& steering, bool may_cruise) {
  const SteeringView& view = me.view;
  me.flags = me.flags | only(me.shares, Words(steering_flag::shares));
  me.rows.set(view.steering.vector, begin_coasting(me, steering, may_cruise));
  if (me.kind.turn_rate_in(D) < infinity) {
    me.rows.set(view.steering.distance_to_go, me.distance_to_go());
  }
  if (any(me.rows.live() & !(me.flags == me.last_flags))) {
    me.rows.set(view.steering.flags, me.flags);
  }
}

// It also fills `me.flags`.
template <uint32_t D>
HWY_INLINE Vectors<D> blend(Hunters<D>& me) {
  const State& state = me.batch.state;
  for (const uint32_t position : std::span(state.plan.order).first(state.steer_count)) {
    blend_in(me, behaviour_of(state.steer_list[position]), position);
  }
  const Vectors<D> steering = capped(me.wanted, 1.0F);
  if (me.view.debug != nullptr) {
    note_steering(me, state.steer_count, steering);
  }
  return me.kind.overlap > 0 ? steering + ease_apart(me, steering) : steering;
}

// The same for the commonest state, which only seeks. With no calls, its lanes stay in registers.
template <uint32_t D>
HWY_INLINE Vectors<D> blend_of_seekers(Hunters<D>& me, const Vectors<D>& aside) {
  const Steering<D> steering = press(me, me.direction, me.kind.reach, aside);
  me.flags = only(me.hunting, steering.flags);
  // Adding zero settles the sign of a zero, as the blend does.
  return capped(Vectors<D>() + only(me.hunting, steering.vector), 1.0F);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
