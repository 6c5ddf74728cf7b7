#if defined(BESET_STEER_SIEGES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_SIEGES_INL_H
#undef BESET_STEER_SIEGES_INL_H
#else
#define BESET_STEER_SIEGES_INL_H
#endif

#include "simd/vectors-inl.h"
#include "steer/sieges.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// From 0 up to Siege::sectors, and rising with the offset's bearing, but far cheaper to find: it is
// the way round a diamond.
template <uint32_t D>
HWY_INLINE Lanes place_round(const Vectors<D>& offset) {
  const Lanes across = offset.x * inverse(abs(offset.x) + abs(offset.y));
  const Lanes quarters = select(offset.y < 0.0F, across + 3.0F, 1.0F - across);
  return clamp(quarters * (Siege::sectors / 4.0F), 0.0F, Siege::sectors - 1e-3F);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
