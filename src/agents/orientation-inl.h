// Turning a nose, and the up that goes with it.
#if defined(BESET_AGENTS_ORIENTATION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AGENTS_ORIENTATION_INL_H
#undef BESET_AGENTS_ORIENTATION_INL_H
#else
#define BESET_AGENTS_ORIENTATION_INL_H
#endif

#include "common/limits.h"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// `facing` turned towards `wanted` by at most the angle of this sine and cosine. To go right about,
// it sets off towards `either_way`.
template <uint32_t D>
HWY_INLINE Vectors<D> turned_towards(const Vectors<D>& facing, const Vectors<D>& wanted,
                                     const Vectors<D>& either_way, Lanes sine, Lanes cosine) {
  constexpr float least_sine = 1e-6F;
  const Vectors<D> sideways = across(wanted, facing);
  const Lanes off = length(sideways);
  // By the chord, which unlike the cosine stays precise for the smallest turns.
  const Vectors<D> chord = wanted - facing;
  const Mask out_of_reach = dot(chord, chord) > sine * sine + (1.0F - cosine) * (1.0F - cosine);
  const Vectors<D> side = select(off > least_sine, sideways * inverse(off), either_way);
  return select(out_of_reach & (dot(facing, facing) > 0.0F),
                normalized(facing * cosine + side * sine), wanted);
}

// The most speed at which a body can still turn onto a point `distance` off along the unit vector
// `direction`. Any faster, and it would orbit the point.
template <uint32_t D>
HWY_INLINE Lanes rounding_speed(const Vectors<D>& nose, const Vectors<D>& direction, Lanes distance,
                                Lanes rounding_rate) {
  constexpr float least_sine = 1e-3F;
  const Lanes sine = select(dot(nose, direction) > 0.0F, length(across(direction, nose)), 1.0F);
  return smaller(distance, limits::coordinate) * rounding_rate / larger(sine, least_sine);
}

// The up of a ship that has not turned before.
HWY_INLINE Vectors<3> first_up(const Vectors<3>& nose, Vec upright) {
  return side_of(Vectors<3>(upright), nose, perpendicular(nose));
}

// Up, after the least rotation that takes one nose to the other. No axis of the world comes into
// it.
HWY_INLINE Vectors<3> carried(const Vectors<3>& up, const Vectors<3>& from, const Vectors<3>& to) {
  const Vectors<3> between = from + to;
  const Lanes size = dot(between, between);
  const Vectors<3> turned = up - between * only(size > 1e-6F, dot(up, to) * 2.0F / size);
  return normalized(across(turned, to));
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
