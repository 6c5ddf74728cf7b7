#include "steer/steering.h"

#include "horde/batches.h"

#define HWY_TARGET_INCLUDE "steer/steering.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "steer/flank-inl.h"
#include "steer/seek-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <uint32_t D>
HWY_INLINE Vectors<D> pull_of(uint32_t behaviour, const Hunters<D>& me, const Values& values) {
  uint32_t index = 0;
#define BESET_CALL(name)      \
  if (behaviour == index++) { \
    return name(me, values);  \
  }
  BESET_EACH_BEHAVIOUR(BESET_CALL)
#undef BESET_CALL
  return {};
}

template <uint32_t D>
void steer_batch(Horde& horde, const Targets& targets, const Tick& tick, const Batch& batch) {
  const std::span<const Steer> steering = batch.kind.steering();
  std::array<Values, limits::behaviours_per_kind> values;
  for (size_t i = 0; i < steering.size(); ++i) {
    values[i] = values_of(steering[i], batch.kind);
  }
  for (uint32_t first = batch.first; first < batch.end; first += lane_count) {
    const Rows<D> rows(batch.list, first, batch.end);
    const Mask hunting = rows.live() & !(rows.get(horde.columns.target) == no_target);
    Vectors<D> pull;
    if (any(hunting)) {
      const Hunters<D> me(horde, targets, tick, batch.kind, rows, hunting);
      for (size_t i = 0; i < steering.size(); ++i) {
        pull = pull + pull_of(steering[i].behaviour, me, values[i]) * values[i][0];
      }
    }
    rows.set(horde.scratch.pull, only(hunting, capped(pull, 1.0F)));
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

std::span<const Behaviour> behaviours() {
#define BESET_TABLE(name) name##_behaviour,
  static constexpr std::array all{BESET_EACH_BEHAVIOUR(BESET_TABLE)};
#undef BESET_TABLE
  return all;
}

void steer(Horde& horde, const Targets& targets, const Tick& tick) {
  const auto kernel = BESET_KERNEL(steer_batch, tick.simd, horde.dimensions);
  for_each_batch(horde, [&](const Batch& batch) { kernel(horde, targets, tick, batch); });
}

}  // namespace beset::internal
#endif
