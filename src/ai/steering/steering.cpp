#include "ai/steering/steering.h"

#include "ai/steering/behaviour.h"
#include "ai/steering/debug_data.h"

namespace beset::internal {

namespace {

bool only_seeks(const Kind& kind, const State& state) {
  const Steer& first = state.steer_list[0];
  const beset_range share = first.settings[0].range();
  return state.steer_count == 1 && first.table == seek_table && share.low == 1 && share.high == 1 &&
         kind.overlap == 0;
}

void show_those_that_coast(SteeringView view, RowSieve due, const BatchSteerer& steerer) {
  view.is_rehearsal = true;
  due.is_inverted = true;
  for_each_batch(view.agents, {0, view.agents.count()}, due,
                 [&](const Batch& batch) { steerer.steer(view, batch, false); });
}

void coast(SteeringColumns& steering, const RowRange& range, uint32_t dimensions) {
  const auto copy = [&](const Column<float>& from, Column<float>& to) {
    std::copy(from.data() + range.first, from.data() + range.end, to.data() + range.first);
  };
  copy(steering.kept.x, steering.vector.x);
  copy(steering.kept.y, steering.vector.y);
  if (dimensions == 3) {
    copy(steering.kept.z, steering.vector.z);
  }
}

}  // namespace

// A horde that only seeks is steered in place, which is quicker than to pick out a few. Among
// solids in 3D, a leg may end at any time.
bool lets_cruise(const SteeringView& view) {
  const Buffer<Kind>& kinds = view.agents.kinds;
  const bool is_one_chase =
      kinds.size() == 1 && kinds[0].states.size() == 1 && only_seeks(kinds[0], kinds[0].states[0]);
  return view.agents.count() >= coasting::smallest_horde && coasting::period(view.tick) > 1 &&
         !is_one_chase && !(view.agents.dimensions == 3 && view.nav.has_solids);
}

void steer(const SteeringView& view, uint32_t work, bool has_still, const BatchSteerer& steerer) {
  const bool may_coast = has_still || lets_cruise(view);
  const uint32_t period = coasting::period(view.tick);
  const RowSieve due = may_coast ? rows_without(view.steering.flags, steering_flag::coasting)
                                       .or_turn(view.tick, period)
                                       .but_with(steering_flag::remote, 2 * period)
                                 : all_rows;
  if (view.debug != nullptr) {
    view.debug->begin_tick(view);
    if (view.tick.has_routes) {
      view.debug->add_routes(view);
    }
    show_those_that_coast(view, due, steerer);
  }
  const auto steer_those = [&](const RowRange& range, auto is_due) {
    for_each_batch(view.agents, range, due, [&](const Batch& batch) {
      if (is_due(batch.state.plan)) {
        steerer.steer(view, batch, view.debug == nullptr && only_seeks(batch.kind, batch.state));
      }
    });
  };
  const auto begin = [&](const RowRange& range) {
    if (may_coast) {
      coast(view.steering, range, view.agents.dimensions);
    }
  };
  const uint32_t count = view.agents.count();
  const bool is_shared = view.debug == nullptr && view.tick.workers.parts_for(count) > 1;
  if (is_shared) {
    view.tick.workers.share(0, count, [&](const RowRange& range) {
      begin(range);
      steer_those(range, [](const Plan& plan) { return !plan.steers_alone; });
    });
  } else {
    begin({0, count});
  }
  if (!is_shared || (work & (need::own_route | need::departures)) != 0) {
    steer_those({0, count}, [&](const Plan& plan) { return !is_shared || plan.steers_alone; });
  }
  if (view.debug != nullptr) {
    view.debug->end_tick();
  }
}

}  // namespace beset::internal
