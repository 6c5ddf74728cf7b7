#include "ai/senses/alerts.h"

#include "agents/batches.h"
#include "ai/senses/knowledge.h"

namespace beset::internal {
namespace {

void tell_neighbours(const TargetingView& view, const NeighbourGrid& grid, uint32_t row) {
  const Tick& tick = view.tick;
  const Kind& kind = view.agents.kind_of(row);
  const Knowledge news = knowledge_of(view, row);
  const Spot teller = view.bodies.spot(row);
  // What is hardly newer than a listener's own is not worth a test of sight.
  const uint32_t least_gain = tick.period(seconds_between::slow_checks);
  grid.for_each_near(teller.centre, kind.senses.alerts, [&](uint32_t other) {
    const uint32_t flags = view.senses.flags[other];
    if ((flags & sense_flag::sees) != 0 ||
        ((flags & (sense_flag::lost | sense_flag::alerted)) != 0 &&
         static_cast<int32_t>(news.time - view.senses.known_at[view.agents.slot[other]] -
                              least_gain) < 0) ||
        view.bodies.squared_distance(other, teller.centre, teller.height) >
            square(kind.senses.alerts)) {
      return;
    }
    if (would_heed(view, other, news) &&
        tick.seconds_since(news.time) < view.agents.kind_of(other).senses.memory &&
        view.nav.is_in_sight(teller, kind.tallness(teller.radius), view.bodies.spot(other),
                             tick.simd)) {
      learn(view, other, news, sense_flag::alerted);
    }
  });
}

}  // namespace

void pass_on_alerts(const TargetingView& view, const NeighbourGrid& grid) {
  const uint32_t soon = view.tick.period(seconds_between::checks);
  const uint32_t again = view.tick.period(seconds_between::rare_checks);
  const auto is_due = [&](size_t row) {
    const uint32_t flags = view.senses.flags[row];
    const uint32_t period = (flags & sense_flag::must_tell) != 0 ? soon : again;
    return (flags & (sense_flag::must_tell | sense_flag::sees)) != 0 &&
           ((static_cast<uint32_t>(view.tick.number) + view.agents.slot[row]) & (period - 1)) == 0;
  };
  for_each_row_that(view.agents, is_due, [&](uint32_t row) {
    view.senses.flags[row] &= ~sense_flag::must_tell;
    if (view.agents.kind_of(row).senses.alerts > 0 &&
        view.senses.has(row, sense_flag::aware & ~sense_flag::heard)) {
      tell_neighbours(view, grid, row);
    }
  });
}

}  // namespace beset::internal
