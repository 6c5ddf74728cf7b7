#if defined(BESET_AI_STEERING_GROUPS_ENCIRCLEMENT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_GROUPS_ENCIRCLEMENT_INL_H
#undef BESET_AI_STEERING_GROUPS_ENCIRCLEMENT_INL_H
#else
#define BESET_AI_STEERING_GROUPS_ENCIRCLEMENT_INL_H
#endif

#include "ai/steering/groups/encirclement.h"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// From 0 up to EncirclementPlan::sectors, and rising with the offset's bearing, but far cheaper to
// find: it is the way round a diamond. In 3D it rises with the angle from `axis`, and is the chord.
template <uint32_t D>
HWY_INLINE Lanes place_round(const Vectors<D>& offset, const Vectors<D>& axis) {
  constexpr float last_place = EncirclementPlan::sectors - 1e-3F;
  if constexpr (D == 3) {
    return smaller(length(normalized(offset) - axis) * (EncirclementPlan::sectors / 2.0F),
                   last_place);
  }
  const Lanes across = offset.x * inverse(abs(offset.x) + abs(offset.y));
  const Lanes quarters = select(offset.y < 0.0F, across + 3.0F, 1.0F - across);
  return clamp(quarters * (EncirclementPlan::sectors / 4.0F), 0.0F, last_place);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
