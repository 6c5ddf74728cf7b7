// offset: make for a point that moves with the target, to cut off its escape.
#include "agents/orientation-inl.h"
#include "ai/steering/goals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::offset {

constexpr Parameter shift(const char* name, const char* meaning) {
  return {name, 0, -limits::largest_length, limits::largest_length, meaning};
}

enum : uint8_t { ahead = 1, beside, x, y, z, strike };
inline constexpr std::array parameters{
    weight,
    shift("ahead", "along the target's heading; negative is behind")
        .by_default("8 radii, or 0 if another offset is given"),
    shift("beside", "across that heading, a quarter turn on from it; in 3D, about the world's up"),
    shift("x", "along the first axis"),
    shift("y", "along the second axis"),
    shift("z", "along the third axis, in 3D"),
    length_parameter("strike", 0, "within this gap, it goes for the target instead"),
};
inline constexpr Behaviour table{
    .name = "offset",
    .meaning = "Heads for a point ahead of, behind or beside the target.",
    .parameters = parameters,
    .priority = Priority::approach,
    .words = goal_words,
    .needs = need::route,
    .entry_flags = steering_flag::pursuing};

// In 3D, level with the target by the world's up.
template <uint32_t D>
HWY_INLINE Vectors<D> left_of(const Hunters<D>& me, const Vectors<D>& heading) {
  if constexpr (D == 2) {
    return perpendicular(heading);
  } else {
    return cross_product(first_up(heading, me.view.bodies.upright), heading);
  }
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  constexpr float usual_lead_in_radii = 8;
  const bool placed = entry.setting(beside).given || entry.setting(x).given ||
                      entry.setting(y).given || entry.setting(z).given;
  const Vectors<D> heading = me.target.facing();
  const Vectors<D> offset =
      heading * entry.number_or(ahead, placed ? 0 : usual_lead_in_radii * me.kind.radius) +
      left_of(me, heading) * entry.number(beside) +
      Vectors<D>{entry.number(x), entry.number(y), entry.number(z)};
  const Leg<D> leg =
      leg_to(me, entry, {me.target.position(), offset, close_shave(me), me.has_new_target()});
  Steering<D> steering = follow(me, leg, me.target.velocity(), largest_crowd(me));
  steering.flags = steering.flags | keeps_target_within(me, length(offset)) |
                   (steering_flag::pursuing | steering_flag::watching);
  const Lanes within = entry.number(strike);
  const Mask strikes = entry.on & (within > 0.0F) & (me.gap < within);
  return any(strikes) ? select(strikes, press_straight(me), steering) : steering;
}

}  // namespace beset::internal::HWY_NAMESPACE::offset
HWY_AFTER_NAMESPACE();
