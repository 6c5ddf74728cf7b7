// Moves a vector's worth of enemies between the columns and the lanes.
#if defined(BESET_AGENTS_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AGENTS_ROWS_INL_H
#undef BESET_AGENTS_ROWS_INL_H
#else
#define BESET_AGENTS_ROWS_INL_H
#endif

#include "agents/agents.h"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// Lanes past the count load numbers that mean nothing, and are never stored.
template <uint32_t D>
class Rows {
 public:
  // Consecutive rows from `first`, stopping before `end`.
  HWY_INLINE Rows(uint32_t first, uint32_t end)
      : first_(first), count_(end - first < lane_count ? end - first : lane_count) {}

  // The same, of a list of rows that is padded with valid ones to a whole vector.
  HWY_INLINE Rows(const uint32_t* list, uint32_t first, uint32_t end) : Rows(first, end) {
    list_ = list == nullptr ? nullptr : list + first;
  }

  [[nodiscard]] HWY_INLINE uint32_t count() const { return count_; }
  [[nodiscard]] HWY_INLINE Mask live() const { return first_lanes(count_); }
  [[nodiscard]] HWY_INLINE uint32_t row(uint32_t lane) const {
    return list_ == nullptr ? first_ + lane : list_[lane];
  }

  template <class T>
  [[nodiscard]] HWY_INLINE auto get(const Column<T>& column) const {
    return list_ == nullptr ? load(column.data() + first_) : gather(column.data(), list_);
  }

  // Zeros, if it is not.
  [[nodiscard]] HWY_INLINE Words get_if_enabled(const Column<uint32_t>& column) const {
    return column.is_enabled() ? get(column) : 0U;
  }
  [[nodiscard]] HWY_INLINE Vectors<D> get(const VectorColumn& column) const {
    return {get(column.x), get(column.y), D == 3 ? get(column.z) : Lanes()};
  }

  // Unlike the column, one of these enemies' in every lane, so that it can index what is kept by
  // slot.
  [[nodiscard]] HWY_INLINE Words slots(const Agents& agents) const {
    return select(live(), get(agents.slot), agents.slot[row(0)]);
  }

  // The kind of each lane's enemy, and kind 0 in the rest.
  [[nodiscard]] HWY_INLINE Words kinds(const Agents& agents) const {
    return only(live(), shifted_down<state_bits>(get(agents.role)));
  }

  template <class Array, class Values>
  HWY_INLINE void set(Array& column, Values values) const {
    using T = std::remove_reference_t<decltype(*column.data())>;
    if (list_ == nullptr && count_ == lane_count) {
      store(values, column.data() + first_);
      return;
    }
#if HWY_TARGET == HWY_AVX3
    // Elsewhere this may rewrite the other lanes, whose rows can be another thread's.
    if (list_ == nullptr) {
      constexpr hn::Rebind<T, FloatTag> tag;
      hn::BlendedStore(values.raw, hn::FirstN(tag, count_), tag, column.data() + first_);
      return;
    }
#endif
    std::array<T, lane_count> lanes;
    store(values, lanes.data());
    T* const to = column.data();
    if (count_ == lane_count) {
      for (uint32_t lane = 0; lane < lane_count; ++lane) {
        to[list_[lane]] = lanes[lane];
      }
      return;
    }
    for (uint32_t lane = 0; lane < count_; ++lane) {
      to[row(lane)] = lanes[lane];
    }
  }

  HWY_INLINE void set(VectorColumn& column, const Vectors<D>& values) const {
    set(column.x, values.x);
    set(column.y, values.y);
    if constexpr (D == 3) {
      set(column.z, values.z);
    }
  }

 private:
  const uint32_t* list_ = nullptr;
  uint32_t first_;
  uint32_t count_;
};

HWY_INLINE Lanes pace_of(Lanes speed, Lanes radius) {
  return select(speed > 0.0F, speed, radius * standing_pace_in_radii);
}

// Speed gained a second. By default, a slow state starts and stops as briskly as its kind does.
HWY_INLINE Lanes acceleration_at(Lanes signed_acceleration, Lanes pace) {
  return select(signed_acceleration > 0.0F, signed_acceleration,
                larger(pace, 0.0F - signed_acceleration) * 10.0F);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
