#include "steer/departures.h"

#include "simd/instruction_set.h"

namespace beset::internal {

void Departures::add(uint32_t slot, Vec jump) {
  // Two behaviours of one state may both list an enemy.
  const auto recent = std::span(list_).last(std::min<size_t>(list_.size(), widest_lanes));
  if (std::ranges::count(recent, slot, &Departure::slot) == 0) {
    list_.push_reserved({slot, jump});
  }
}

bool Departures::carry_out(Horde& horde, const Targets& targets, const Tick& tick,
                           Buffer<beset_event>& events) {
  if (!events.reserve_more(list_.size())) {
    list_.clear();
  }
  std::ranges::sort(list_, {}, &Departure::slot);
  Columns& columns = horde.columns;
  bool jumped = false;
  for (const auto& [slot, jump] : list_) {
    const uint32_t row = horde.row_of_slot[slot];
    if (jump == Vec{}) {
      const beset_enemy enemy = horde.handle_of(row);
      events.push_reserved(
          {tick.number, BESET_EVENT_EXIT, enemy, targets.handle_of(columns.target[row]), 0, 0, {}});
      horde.remove({&enemy, 1});
    } else {
      columns.position.set(row, columns.position.get(row) + jump);
      // So that interpolation draws no streak.
      columns.last_position.set(row, columns.last_position.get(row) + jump);
      horde.forget_surroundings(row);
      jumped = true;
    }
  }
  list_.clear();
  return jumped;
}

}  // namespace beset::internal
