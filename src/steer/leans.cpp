#include "steer/leans.h"

#define HWY_TARGET_INCLUDE "steer/leans.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "horde/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <uint32_t D>
void add_leans(const Horde& horde, const Targets& targets, const Tick& tick, Stretch stretch,
               LeanTally& tally) {
  const Columns& columns = horde.columns;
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
      LeanSum& sum = tally.for_target(slot);
      sum.x += sum_of_lanes(floor_to_words(way.x + 0.5F));
      sum.y += sum_of_lanes(floor_to_words(way.y + 0.5F));
      sum.z += D == 3 ? sum_of_lanes(floor_to_words(way.z + 0.5F)) : 0;
      const Lanes size = smaller(rows.get(columns.radius) / horde.kinds[0].radius, 1e4F);
      sum.sizes += sum_of_lanes(floor_to_words(only(same, size) * LeanSum::size_unit));
      sum.count += sum_of_lanes(select(same, Words(1), Words(0)));
      if (const Mask opposed = same & has(rows.get(columns.marks), mark::opposed); any(opposed)) {
        sum.opposed += sum_of_lanes(only(opposed, Words(1)));
      }
      waiting = waiting & !same;
    }
  }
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
