// Records of four floats, fetched one a lane. Four plain loads and a transpose are several times
// faster than a gather a field.
#if defined(BESET_CORE_SIMD_QUADS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CORE_SIMD_QUADS_INL_H
#undef BESET_CORE_SIMD_QUADS_INL_H
#else
#define BESET_CORE_SIMD_QUADS_INL_H
#endif

#include <cstring>

#include "core/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

struct Quads {
  Lanes first, second, third, fourth;
};

// Writes a whole vector's records, from record `index`.
HWY_INLINE void store_quads(const Quads& quads, float* records, size_t index) {
  hn::StoreInterleaved4(quads.first.raw, quads.second.raw, quads.third.raw, quads.fourth.raw,
                        FloatTag{}, records + 4 * index);
}

// An index counts `Stride` floats.
#if HWY_TARGET == HWY_SCALAR

template <size_t Stride = 4>
HWY_INLINE Quads gather_quads(const float* records, const uint32_t* indices) {
  std::array<float, 4> record;
  std::memcpy(record.data(), records + Stride * *indices, sizeof record);
  return {record[0], record[1], record[2], record[3]};
}

#else

// The records of every fourth index, end to end.
template <size_t Stride, class Tag>
HWY_INLINE hn::Vec<Tag> every_fourth(Tag tag, const float* records, const uint32_t* indices) {
  if constexpr (hn::MaxLanes(Tag{}) == 4) {
    return hn::LoadU(tag, records + Stride * *indices);
  } else {
    constexpr hn::Half<Tag> half;
    return hn::Combine(tag, every_fourth<Stride>(half, records, indices + hn::MaxLanes(half)),
                       every_fourth<Stride>(half, records, indices));
  }
}

template <size_t Stride = 4>
HWY_INLINE Quads gather_quads(const float* records, const uint32_t* indices) {
  constexpr FloatTag floats;
  constexpr hn::Repartition<uint64_t, FloatTag> pairs;
  const auto a = every_fourth<Stride>(floats, records, indices);
  const auto b = every_fourth<Stride>(floats, records, indices + 1);
  const auto c = every_fourth<Stride>(floats, records, indices + 2);
  const auto d = every_fourth<Stride>(floats, records, indices + 3);
  const auto ab_low = hn::BitCast(pairs, hn::InterleaveLower(floats, a, b));
  const auto cd_low = hn::BitCast(pairs, hn::InterleaveLower(floats, c, d));
  const auto ab_high = hn::BitCast(pairs, hn::InterleaveUpper(floats, a, b));
  const auto cd_high = hn::BitCast(pairs, hn::InterleaveUpper(floats, c, d));
  return {hn::BitCast(floats, hn::InterleaveLower(pairs, ab_low, cd_low)),
          hn::BitCast(floats, hn::InterleaveUpper(pairs, ab_low, cd_low)),
          hn::BitCast(floats, hn::InterleaveLower(pairs, ab_high, cd_high)),
          hn::BitCast(floats, hn::InterleaveUpper(pairs, ab_high, cd_high))};
}

#endif

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
