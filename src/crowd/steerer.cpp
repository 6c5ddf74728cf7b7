#include "crowd/steerer.h"

#define HWY_TARGET_INCLUDE "crowd/steerer.cpp"
#include "core/simd/each_target.h"
// After Beset's settings for Highway:
#include <hwy/cache_control.h>
// Once an instruction set:
#include "ai/steering/blend-inl.h"
#include "crowd/pile_turn-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <uint32_t D>
HWY_NOINLINE Vectors<D> turn_when_asked(const Hunters<D>& me) {
  return turn_from_the_crowd(me);
}

template <uint32_t D, bool OnlySeeks>
void steer_rows(const SteeringView& view, const Batch& batch) {
  const bool may_cruise = lets_cruise(view);
  if (!OnlySeeks && batch.list != nullptr && batch.state.plan.words > 0) {
    for (const uint32_t row : std::span(batch.list, batch.end).subspan(batch.first)) {
      hwy::Prefetch(view.memory.of_slot(view.agents.slot[row]));
    }
  }
  for (uint32_t first = batch.first; first < batch.end; first += lane_count) {
    const Rows<D> rows(batch.list, first, batch.end);
    Hunters<D> me(view, batch, rows);
    Vectors<D> steering;
    if constexpr (OnlySeeks) {
      Vectors<D> aside;
      if (any(me.hunting & (me.blockage > 0.0F))) {
        aside = turn_from_the_crowd(me);
      }
      steering = blend_of_seekers(me, aside);
    } else {
      me.turn_from_crowd = turn_when_asked<D>;
      steering = blend(me);
    }
    if (!view.is_rehearsal) {
      hand_over(me, steering, may_cruise);
    }
  }
}

template <uint32_t D>
void steer_batch(const SteeringView& view, const Batch& batch, bool only_seeks) {
  (only_seeks ? steer_rows<D, true> : steer_rows<D, false>)(view, batch);
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void CrowdSteerer::steer(const SteeringView& view, const Batch& batch, bool only_seeks) const {
  BESET_KERNEL(steer_batch, view.tick.simd, view.agents.dimensions)(view, batch, only_seeks);
}

}  // namespace beset::internal
#endif
