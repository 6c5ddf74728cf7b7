// Angles in lanes, in whole turns, from arithmetic alone.
#if defined(BESET_CORE_SIMD_TRIG_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CORE_SIMD_TRIG_INL_H
#undef BESET_CORE_SIMD_TRIG_INL_H
#else
#define BESET_CORE_SIMD_TRIG_INL_H
#endif

#include <numbers>
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

inline constexpr float turns_per_degree = 1.0F / 360;

// Taylor's series over a quarter turn either way, which is good to 1e-7.
HWY_INLINE Lanes sine_of(Lanes turns) {
  const Lanes within_half = turns - floor(turns + 0.5F);
  const Lanes folded = larger(smaller(within_half, 0.5F - within_half), -0.5F - within_half);
  const Lanes angle = folded * (2 * std::numbers::pi_v<float>);
  const Lanes squared = angle * angle;
  Lanes series = 1.0F;
  for (const float divisor : {110.0F, 72.0F, 42.0F, 20.0F, 6.0F}) {
    series = 1.0F - series * squared * (1 / divisor);
  }
  return series * angle;
}

HWY_INLINE Lanes cosine_of(Lanes turns) { return sine_of(turns + 0.25F); }

// `axis` turned towards `side`, which is perpendicular to it and as long.
template <uint32_t D>
HWY_INLINE Vectors<D> turned(const Vectors<D>& axis, const Vectors<D>& side, Lanes turns) {
  return axis * cosine_of(turns) + side * sine_of(turns);
}

// The unit vector at that angle in the plane.
template <uint32_t D>
HWY_INLINE Vectors<D> at_bearing(Lanes turns) {
  return {cosine_of(turns), sine_of(turns), 0.0F};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
