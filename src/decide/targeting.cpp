#include "decide/targeting.h"

#define HWY_TARGET_INCLUDE "decide/targeting.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "horde/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// The present target counts as this much nearer, so that two equally far ones cause no flicker.
constexpr float loyalty = 0.9F;

template <uint32_t D>
HWY_INLINE Words nearest_of_kind(const Targets& targets, const Hunt& hunt,
                                 const Vectors<D>& position, Words present) {
  Words best = no_target;
  Lanes best_squared = square(hunt.within);
  for (uint32_t slot = 0; slot < targets.slots.used(); ++slot) {
    if (!targets.slots.alive(slot) || targets.list[slot].kind != hunt.target_kind) {
      continue;
    }
    const Vectors<D> offset = Vectors<D>(targets.quarries[slot].position) - position;
    const Lanes squared = dot(offset, offset) * select(present == slot, square(loyalty), Lanes(1));
    const Mask nearer = squared <= best_squared;
    best = select(nearer, slot, best);
    best_squared = select(nearer, squared, best_squared);
  }
  return best;
}

template <uint32_t D>
void choose(Horde& horde, const Targets& targets) {
  Columns& columns = horde.columns;
  const uint32_t count = horde.count();
  for (uint32_t first = 0; first < count; first += lane_count) {
    const Rows<D> rows(first, count);
    const Vectors<D> position = rows.get(columns.position);
    const Words kinds = rows.get(columns.kind);
    const Words present = rows.get(columns.target);
    Words chosen = no_target;
    for (Mask waiting = rows.live(); any(waiting);) {
      const uint32_t kind = columns.kind[first + first_set(waiting)];
      const Mask of_kind = kinds == kind;
      for (const Hunt& hunt : horde.kinds[kind].hunts()) {
        chosen = select(of_kind & (chosen == no_target),
                        nearest_of_kind(targets, hunt, position, present), chosen);
      }
      waiting = waiting & !of_kind;
    }
    rows.set(columns.target, chosen);
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void choose_targets(Horde& horde, const Targets& targets, const Tick& tick) {
  BESET_KERNEL(choose, tick.simd, horde.dimensions)(horde, targets);
}

}  // namespace beset::internal
#endif
