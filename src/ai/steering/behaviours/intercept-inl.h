// intercept: aim where the target will be if it keeps its velocity.
#include "ai/steering/goals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::intercept {

enum : uint8_t { horizon = 1 };
inline constexpr std::array parameters{
    weight,
    time_parameter("horizon", 10, "the most seconds that it looks ahead"),
};
inline constexpr Behaviour table{.name = "intercept",
                                 .meaning = "Aims where the target will be.",
                                 .parameters = parameters,
                                 .priority = Priority::approach,
                                 .words = goal_words,
                                 .needs = need::route,
                                 .entry_flags = pressing_flags};

// The first time at which the two can meet. Where they never can, the time that this tends to as a
// meeting becomes impossible, so that the aim does not jump.
template <uint32_t D>
HWY_INLINE Lanes time_to_meet(const Hunters<D>& me) {
  constexpr float least_closing = 1e-6F;  // of its pace
  const Vectors<D> velocity = me.target.velocity();
  const Lanes receding = dot(velocity, me.straight);
  const Lanes advantage = me.pace * me.pace - dot(velocity, velocity);
  const Lanes squared = receding * receding + advantage;
  const Lanes closing = sqrt(larger(squared, 0.0F)) - receding;
  const Mask can_meet = (squared >= 0.0F) & (closing > 0.0F);
  return me.distance /
         larger(select(can_meet, closing, sqrt(abs(advantage))), me.pace * least_closing);
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Vectors<D> lead = me.target.velocity() * smaller(time_to_meet(me), entry.number(horizon));
  const Leg<D> leg = leg_to(me, entry, {me.target.position(), lead, 0.0F, me.has_new_target()});
  // On a point that walls have pulled in, there is nothing left to do but go for the target.
  const Lanes share =
      saturate(leg.distance / me.radius - 1.0F) * saturate((me.gap - me.kind.reach) / me.radius);
  return press(me, normalized(leg.direction * share + me.direction * (1.0F - share)),
               me.kind.reach);
}

}  // namespace beset::internal::HWY_NAMESPACE::intercept
HWY_AFTER_NAMESPACE();
