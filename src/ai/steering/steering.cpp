#include "ai/steering/steering.h"

#include "ai/steering/behaviour.h"
#include "ai/steering/debug_data.h"

namespace beset::internal {

static bool only_seeks(const Batch& batch) {
  const Steer& first = batch.state.steer_list[0];
  const beset_range share = first.settings[0].range();
  return batch.state.steer_count == 1 && first.table == seek_table && share.low == 1 &&
         share.high == 1 && batch.kind.overlap == 0;
}

void steer(const SteeringView& view, uint32_t work, const BatchSteerer& steerer) {
  if (view.debug != nullptr) {
    view.debug->begin_tick(view);
    if (view.tick.has_routes) {
      view.debug->add_routes(view);
    }
  }
  const auto steer_those = [&](const RowRange& range, auto is_due) {
    for_each_batch(view.agents, range, [&](const Batch& batch) {
      if (is_due(batch.state.plan)) {
        steerer.steer(view, batch, view.debug == nullptr && only_seeks(batch));
      }
    });
  };
  const uint32_t count = view.agents.count();
  const bool is_shared = view.debug == nullptr && view.tick.workers.parts_for(count) > 1;
  if (is_shared) {
    view.tick.workers.share(0, count, [&](const RowRange& range) {
      steer_those(range, [](const Plan& plan) { return !plan.steers_alone; });
    });
  }
  if (!is_shared || (work & (need::own_route | need::departures)) != 0) {
    steer_those({0, count}, [&](const Plan& plan) { return !is_shared || plan.steers_alone; });
  }
  if (view.debug != nullptr) {
    view.debug->end_tick();
  }
}

}  // namespace beset::internal
