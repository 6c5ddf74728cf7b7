#include "crowd/manoeuvres.h"

#include "agents/batches.h"
#include "crowd/making_way.h"

#define HWY_TARGET_INCLUDE "crowd/manoeuvres.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/memory-inl.h"
#include "agents/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// A little backwards, to come out of the notch between two bodies.
template <uint32_t D>
HWY_INLINE Vectors<D> step_aside(const Vectors<D>& steering, Lanes effort, Mask to_the_left) {
  // Of 100 degrees.
  constexpr float cosine = -0.17364818F;
  constexpr float sine = 0.98480775F;
  const Vectors<D> left{0.0F - steering.y, steering.x, 0.0F};
  return steering * cosine + select(is_zero(left), Vectors<D>(Vec{1, 0}), normalized(left)) *
                                 (effort * sine * sign_if(to_the_left));
}

template <uint32_t D>
void steer_listed(const RightOfWayView& view, const uint32_t* list, uint32_t count) {
  constexpr float edging_tangent = 1.25F;
  for (uint32_t first = 0; first < count; first += lane_count) {
    const Rows<D> rows(list, first, count);
    const Words flags = only(rows.live(), rows.get(view.crowd.flags));
    const Vectors<D> own = rows.get(view.steering.vector);
    const Vectors<D> way = gather_vectors<D>(view.disputes.way, rows.get(view.agents.slot));
    const Lanes effort = length(own);
    Vectors<D> steering =
        select(has(flags, crowd_flag::edging), capped(own + way * edging_tangent, effort),
               only(has(flags, crowd_flag::yielding), way));
    if (const Mask steps = has(flags, crowd_flag::stepping); any(steps)) {
      steering =
          select(steps, step_aside(own, effort, has(flags, crowd_flag::steps_left)), steering);
    }
    rows.set(view.steering.vector, steering);
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void steer_manoeuvres(const RightOfWayView& view) {
  const Agents& agents = view.agents;
  const RowSieve under_way = rows_with(view.crowd.flags, manoeuvres);
  const auto counts_down_to_review = [&](uint32_t row) {
    float& seconds_left = view.disputes.seconds_left[agents.slot[row]];
    seconds_left -= view.tick.seconds;
    const uint32_t causes = (view.crowd.flags[row] & crowd_flag::lingering) |
                            (view.steering.flags[row] & steering_flag::charging) |
                            (view.effects.flags.value_or(row) & effect_flag::stunned);
    return causes != 0 || std::min(seconds_left, view.bodies.speed[row]) <= 0;
  };
  for_each_row_that(agents, {0, agents.count()}, under_way, counts_down_to_review,
                    [&](uint32_t row) { review_manoeuvre(Party(view, row)); });
  const auto kernel = BESET_KERNEL(steer_listed, view.tick.simd, agents.dimensions);
  view.tick.workers.share(0, agents.count(), [&](const RowRange& range) {
    for_each_list(agents, range, under_way, [&](std::span<uint32_t> rows) {
      kernel(view, rows.data(), static_cast<uint32_t>(rows.size()));
    });
  });
}

}  // namespace beset::internal
#endif
