// Random numbers in lanes. A draw depends on the seed, the enemy and a salt, and on nothing else.
#if defined(BESET_AGENTS_RANDOM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AGENTS_RANDOM_INL_H
#undef BESET_AGENTS_RANDOM_INL_H
#else
#define BESET_AGENTS_RANDOM_INL_H
#endif

#include "agents/agents.h"
#include "core/simd/trig-inl.h"
#include "core/tick.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

class RandomLanes {
 public:
  // `slots` are valid in every lane.
  HWY_INLINE RandomLanes(const Agents& agents, const Tick& tick, Words slots)
      : own_(mix(mix(slots + tick.random) +
                 gather(agents.slots.generations(), each_lane(slots).data()))) {}

  // From 0 up to, but not including, 1.
  [[nodiscard]] HWY_INLINE Lanes share(Words salt) const {
    return to_lanes(shifted_down<8>(mix(own_ ^ (salt * 0x9E3779B9U)))) * 0x1p-24F;
  }

  [[nodiscard]] HWY_INLINE Lanes between(beset_range range, uint32_t salt) const {
    return share(salt) * (range.high - range.low) + range.low;
  }

  // Evenly over the circle, or the sphere. It uses this salt and the next.
  template <uint32_t D>
  [[nodiscard]] HWY_INLINE Vectors<D> direction(Words salt) const {
    const Vectors<D> flat = at_bearing<D>(share(salt));
    if constexpr (D == 2) {
      return flat;
    } else {
      const Lanes height = share(salt + 1U) * 2.0F - 1.0F;
      const Lanes width = sqrt(1.0F - height * height);
      return {flat.x * width, flat.y * width, height};
    }
  }

 private:
  // The finaliser of MurmurHash3 (Appleby).
  HWY_INLINE static Words mix(Words value) {
    value = (value ^ shifted_down<16>(value)) * 0x85EBCA6BU;
    value = (value ^ shifted_down<13>(value)) * 0xC2B2AE35U;
    return value ^ shifted_down<16>(value);
  }

  Words own_;
};

// Each lane's own value of a range. The usual one, with equal ends, costs nothing.
HWY_INLINE Lanes draw(const Agents& agents, const Tick& tick, Words slots, beset_range range,
                      uint32_t salt) {
  return range.low == range.high ? Lanes(range.low)
                                 : RandomLanes(agents, tick, slots).between(range, salt);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
