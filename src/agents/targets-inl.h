// Each lane's target. Nearly always they have one or two among them, which needs no gather.
#if defined(BESET_AGENTS_TARGETS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AGENTS_TARGETS_INL_H
#undef BESET_AGENTS_TARGETS_INL_H
#else
#define BESET_AGENTS_TARGETS_INL_H
#endif

#include <cstddef>
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// What a difference in height adds to a squared distance. Bodies on one floor meet as if they were
// level, so there it adds nothing.
HWY_INLINE Lanes squared_rise(Lanes from, Lanes to, Lanes floor_gap) {
  const Lanes rise = abs(to - from);
  return only(rise >= floor_gap, rise * rise);
}

// A lane with no target reads numbers that mean nothing, and that differ with the vector's width.
template <uint32_t D>
class TargetLanes {
 public:
  HWY_INLINE TargetLanes(const Targets& targets, Words slots, Mask hunting)
      : offsets_(only(hunting, slots) * floats_each), has_second_(no_lanes()) {
    if (any(hunting)) {
      const EachLane<uint32_t> each = each_lane(offsets_);
      const uint32_t first = each[first_set(hunting)];
      all_ = &targets.states.data()->position.x;
      first_ = all_ + first;
      has_second_ = hunting & !(offsets_ == first);
      if (any(has_second_)) {
        const uint32_t second = each[first_set(has_second_)];
        second_ = all_ + second;
        variety_ = any(has_second_ & !(offsets_ == second)) ? Variety::many : Variety::two;
      }
    }
  }

#define BESET_MEMBER(type, reader, name) \
  [[nodiscard]] HWY_INLINE type name() const { return reader(offsetof(TargetState, name)); }
  BESET_MEMBER(Vectors<D>, vector, position)
  BESET_MEMBER(Vectors<D>, vector, velocity)
  BESET_MEMBER(Vectors<D>, vector, facing)
  BESET_MEMBER(Vectors<D>, vector, pack_centre)
  BESET_MEMBER(Vectors<D>, vector, crowd_lean)
  BESET_MEMBER(Lanes, number, crowd_radius)
  BESET_MEMBER(Lanes, number, crowd_opposed)
  BESET_MEMBER(Lanes, number, pack_size)
  BESET_MEMBER(Lanes, number, stir)
  BESET_MEMBER(Lanes, number, radius)
  BESET_MEMBER(Lanes, number, active_kind)
  BESET_MEMBER(Lanes, number, height)
  BESET_MEMBER(Lanes, number, pressure)
#undef BESET_MEMBER
  // It moves too little to matter to a body of that size, as with a physics engine's tremble.
  [[nodiscard]] HWY_INLINE Mask stands_for(Lanes its_radius) const {
    constexpr float radii_a_second = 0.02F;
    return stir() <= its_radius * radii_a_second;
  }
  [[nodiscard]] HWY_INLINE Vectors<D> view_low() const {
    return vector(offsetof(TargetState, view.low));
  }
  [[nodiscard]] HWY_INLINE Vectors<D> view_high() const {
    return vector(offsetof(TargetState, view.high));
  }

 private:
  enum class Variety : uint8_t { one, two, many };

  static constexpr TargetState nobody{};
  static constexpr uint32_t floats_each = sizeof(TargetState) / sizeof(float);

  [[nodiscard]] HWY_INLINE Lanes number(size_t byte) const {
    const size_t field = byte / sizeof(float);
    if (variety_ == Variety::one) {
      return first_[field];
    }
    return variety_ == Variety::two ? select(has_second_, Lanes(second_[field]), first_[field])
                                    : gather(all_ + field, offsets_);
  }
  [[nodiscard]] HWY_INLINE Vectors<D> vector(size_t byte) const {
    return {number(byte), number(byte + sizeof(float)),
            D == 3 ? number(byte + 2 * sizeof(float)) : Lanes()};
  }

  Words offsets_;
  Mask has_second_;
  const float* all_ = nullptr;
  const float* first_ = &nobody.position.x;
  const float* second_ = nullptr;
  Variety variety_ = Variety::one;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
