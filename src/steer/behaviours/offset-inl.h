// offset: make for a point that moves with the target, to cut off its escape.
#include "horde/flight-inl.h"
#include "steer/goals-inl.h"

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
    .say = Say::approach,
    .words = goal_words,
    .needs = need::route,
    .entry_marks = mark::pursuing};

// In 3D, level with the target by the world's up.
template <uint32_t D>
HWY_INLINE Vectors<D> left_of(const Hunters<D>& me, const Vectors<D>& heading) {
  if constexpr (D == 2) {
    return perpendicular(heading);
  } else {
    return cross_product(first_up(heading, me.stage.horde.upright), heading);
  }
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const bool placed = part.setting(beside).given || part.setting(x).given ||
                      part.setting(y).given || part.setting(z).given;
  const Vectors<D> heading = me.target.facing();
  const Vectors<D> offset = heading * part.number_or(ahead, placed ? 0 : 8 * me.kind.radius) +
                            left_of(me, heading) * part.number(beside) +
                            Vectors<D>{part.number(x), part.number(y), part.number(z)};
  const Leg<D> leg = leg_to(
      me, part, {me.target.position(), offset, close_shave(me), has(me.marks, mark::new_target)});
  Pull<D> pull = follow(me, leg, me.target.velocity(), largest_crowd(me));
  pull.marks = pull.marks | attached_within(me, length(offset)) | (mark::pursuing | mark::watching);
  const Lanes within = part.number(strike);
  const Mask strikes = part.on & (within > 0.0F) & (me.gap < within);
  return any(strikes) ? select(strikes, press_straight(me), pull) : pull;
}

}  // namespace beset::internal::HWY_NAMESPACE::offset
HWY_AFTER_NAMESPACE();
