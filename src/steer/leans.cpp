#include "steer/leans.h"

#define HWY_TARGET_INCLUDE "steer/leans.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "horde/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// A target's sums, still in lanes. Adding across lanes is slow, so it waits until the target
// changes or they might overflow.
class LaneSums {
 public:
  HWY_INLINE LaneSums() {}

  template <uint32_t D>
  HWY_INLINE void add(uint32_t slot, Mask same, const Vectors<D>& way, Lanes size, Mask opposed,
                      LeanTally& tally) {
    if (slot != slot_ || vectors_ == most_vectors) {
      hand_to(tally);
      slot_ = slot;
    }
    ++vectors_;
    x_ = x_ + floor_to_words(way.x + 0.5F);
    y_ = y_ + floor_to_words(way.y + 0.5F);
    z_ = D == 3 ? z_ + floor_to_words(way.z + 0.5F) : z_;
    sizes_ = sizes_ + floor_to_words(only(same, size) * LeanSum::size_unit);
    count_ = count_ + only(same, Words(1));
    opposed_ = opposed_ + only(same & opposed, Words(1));
  }

  HWY_INLINE void hand_to(LeanTally& tally) {
    if (vectors_ > 0) {
      LeanSum& sum = tally.for_target(slot_);
      sum.x += sum_of_lanes(x_);
      sum.y += sum_of_lanes(y_);
      sum.z += sum_of_lanes(z_);
      sum.sizes += sum_of_lanes(sizes_);
      sum.count += sum_of_lanes(count_);
      sum.opposed += sum_of_lanes(opposed_);
      x_ = y_ = z_ = sizes_ = count_ = opposed_ = 0U;
      vectors_ = 0;
    }
  }

  static constexpr float largest_size = 1e4F;

 private:
  static constexpr auto most_vectors =
      static_cast<uint32_t>(0x1p31F / (largest_size * LeanSum::size_unit * lane_count));

  Words x_ = 0U, y_ = 0U, z_ = 0U, sizes_ = 0U, count_ = 0U, opposed_ = 0U;
  uint32_t slot_ = no_target;
  uint32_t vectors_ = 0;
};

template <uint32_t D>
void add_leans(const Horde& horde, const Targets& targets, const Tick& tick, Stretch stretch,
               LeanTally& tally) {
  const Columns& columns = horde.columns;
  LaneSums sums;
  for (uint32_t first = stretch.first; first < stretch.end; first += lane_count) {
    const Rows<D> rows(first, stretch.end);
    const Words hunted = rows.get(columns.target);
    Mask waiting = rows.live() & (rows.get(columns.held_up) > 0.0F) & !(hunted == no_target) &
                   has(rows.get(columns.marks), mark::pressing);
    if (tick.detoured) {
      const Vectors<D> detour = rows.get(columns.detour);
      waiting = waiting & !(dot(detour, detour) > 0.0F);
    }
    while (any(waiting)) {
      const uint32_t slot = columns.target[first + first_set(waiting)];
      const Mask same = waiting & (hunted == slot);
      const Vectors<D> offset =
          Vectors<D>(targets.quarries[slot].position) - rows.get(columns.position);
      const Vectors<D> way = only(same, direction(offset)) * LeanSum::one;
      const Lanes size =
          smaller(rows.get(columns.radius) / horde.kinds[0].radius, LaneSums::largest_size);
      sums.add(slot, same, way, size, has(rows.get(columns.marks), mark::opposed), tally);
      waiting = waiting & !same;
    }
  }
  sums.hand_to(tally);
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void sum_leans(const Horde& horde, const Targets& targets, const Tick& tick,
               Buffer<LeanSum>& sums) {
  SpinLock lock;
  const bool is_shared = tick.workers.parts_for(horde.count()) > 1;
  tick.workers.share(0, horde.count(), [&](const Stretch& stretch) {
    LeanTally tally(sums, is_shared ? &lock : nullptr);
    BESET_KERNEL(add_leans, tick.simd, horde.dimensions)(horde, targets, tick, stretch, tally);
    tally.hand_in();
  });
}

}  // namespace beset::internal
#endif
