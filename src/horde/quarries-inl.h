// Each lane's target. Nearly always they share one, which needs no gather.
#if defined(BESET_HORDE_QUARRIES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_HORDE_QUARRIES_INL_H
#undef BESET_HORDE_QUARRIES_INL_H
#else
#define BESET_HORDE_QUARRIES_INL_H
#endif

#include <cstddef>
#include "horde/columns.h"
#include "horde/targets.h"
#include "simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// A lane with no target reads numbers that mean nothing, and that differ with the vector's width.
template <uint32_t D>
class Quarries {
 public:
  HWY_INLINE Quarries(const Targets& targets, Words slots, Mask hunting)
      : floats_(&nobody.position.x), offsets_(only(hunting, slots) * floats_each) {
    if (any(hunting)) {
      const uint32_t first = each_lane(offsets_)[first_set(hunting)];
      shared_ = !any(hunting & !(offsets_ == first));
      floats_ = &targets.quarries.data()->position.x + (shared_ ? first : 0);
    }
  }

#define BESET_FIELD(type, reader, name) \
  [[nodiscard]] HWY_INLINE type name() const { return reader(offsetof(Quarry, name)); }
  BESET_FIELD(Vectors<D>, vector, position)
  BESET_FIELD(Vectors<D>, vector, velocity)
  BESET_FIELD(Vectors<D>, vector, facing)
  BESET_FIELD(Vectors<D>, vector, pack_centre)
  BESET_FIELD(Vectors<D>, vector, crowd_lean)
  BESET_FIELD(Lanes, number, crowd_radius)
  BESET_FIELD(Lanes, number, crowd_opposed)
  BESET_FIELD(Lanes, number, pack_size)
  BESET_FIELD(Lanes, number, radius)
  BESET_FIELD(Lanes, number, lure)
#undef BESET_FIELD
  [[nodiscard]] HWY_INLINE Vectors<D> view_low() const {
    return vector(offsetof(Quarry, view.low));
  }
  [[nodiscard]] HWY_INLINE Vectors<D> view_high() const {
    return vector(offsetof(Quarry, view.high));
  }

 private:
  static constexpr Quarry nobody{};
  static constexpr uint32_t floats_each = sizeof(Quarry) / sizeof(float);

  [[nodiscard]] HWY_INLINE Lanes number(size_t byte) const {
    const float* field = floats_ + byte / sizeof(float);
    return shared_ ? Lanes(*field) : gather(field, offsets_);
  }
  [[nodiscard]] HWY_INLINE Vectors<D> vector(size_t byte) const {
    return {number(byte), number(byte + sizeof(float)),
            D == 3 ? number(byte + 2 * sizeof(float)) : Lanes()};
  }

  const float* floats_;
  Words offsets_;
  bool shared_ = true;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
