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

// In a small horde, that is the whole batch.
void steer_or_put_off(const SteeringView& view, const Batch& batch, const BatchSteerer& steerer) {
  std::array<uint32_t, Chunk::most_rows + widest_lanes> rows;
  uint32_t count = 0;
  for (uint32_t place = batch.first; place < batch.end; ++place) {
    const uint32_t row = rows[count] = batch.list != nullptr ? batch.list[place] : place;
    uint32_t& flags = view.steering.flags[row];
    const bool waits = !view.tick.is_large || (flags & steering_flag::shares) != 0;
    flags |= waits ? steering_flag::put_off : 0;
    count += waits ? 0 : 1;
  }
  std::fill_n(&rows[count], widest_lanes, rows[0]);
  steerer.steer(view, {batch.kind, batch.state, batch.role, rows.data(), 0, count}, false);
}

}  // namespace

// A plain chase among walls would save nothing. Among solids in 3D, a leg may end at any time.
bool lets_cruise(const SteeringView& view) {
  return view.tick.is_large && coasting::period(view.tick) > 1 &&
         (!view.tick.has_routes || !is_one_chase(view.agents)) &&

         (view.agents.dimensions == 2 || !view.nav.has_solids);
}

bool is_one_chase(const Agents& agents) {
  const Buffer<Kind>& kinds = agents.kinds;
  return kinds.size() == 1 && kinds[0].states.size() == 1 &&
         only_seeks(kinds[0], kinds[0].states[0]);
}

void steer(const SteeringView& view, uint32_t work, bool has_still, const BatchSteerer& steerer) {
  const bool may_coast = has_still || lets_cruise(view);
  const uint32_t period = coasting::period(view.tick);
  const RowSieve due = may_coast ? rows_without(view.steering.flags, steering_flag::coasting)
                                       .or_turn(view.tick, period, view.tick.turn_bits)

                                       .but_with(steering_flag::remote, 2 * period)
                                 : all_rows;
  if (view.debug != nullptr) {
    view.debug->begin_tick(view);
    if (view.tick.has_routes) {
      view.debug->add_routes(view);
    }
    show_those_that_coast(view, due, steerer);
  }
  const auto steer_range = [&](const RowRange& range) {
    if (may_coast) {
      view.steering.vector.copy(view.steering.kept, range.first, range.end);
    }
    for_each_batch(view.agents, range, due, [&](const Batch& batch) {
      if (batch.state.plan.may_share) {
        steer_or_put_off(view, batch, steerer);
      } else {
        steerer.steer(view, batch, view.debug == nullptr && only_seeks(batch.kind, batch.state));
      }
    });
  };
  const RowRange all{0, view.agents.count()};
  view.debug == nullptr ? view.tick.workers.share(all.first, all.end, steer_range)
                        : steer_range(all);
  if ((work & (need::own_route | need::departures)) != 0) {
    for_each_batch(view.agents, all, rows_with(view.steering.flags, steering_flag::put_off),
                   [&](const Batch& batch) { steerer.steer(view, batch, false); });
  }
  if (view.debug != nullptr) {
    view.debug->end_tick();
  }
}

}  // namespace beset::internal
