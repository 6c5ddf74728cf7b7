#include "ai/steering/departures.h"

#include "agents/events.h"
#include "core/simd/instruction_set.h"

namespace beset::internal {

void Departures::add(uint32_t slot, Vec jump) {
  // Two behaviours of one state may both list an enemy.
  const auto recent = std::span(list_).last(std::min<size_t>(list_.size(), widest_lanes));
  if (std::ranges::count(recent, slot, &Departure::slot) == 0) {
    (void)list_.push({slot, jump});
  }
}

bool Departures::carry_out(const DepartureView& view, Buffer<beset_event>& events) {
  if (!events.reserve_more(list_.size())) {
    list_.clear();
  }
  std::ranges::sort(list_, {}, &Departure::slot);
  bool jumped = false;
  for (const auto& [slot, jump] : list_) {
    const uint32_t row = view.agents.row_of_slot[slot];
    if (jump == Vec{}) {
      const beset_enemy enemy = view.agents.handle_of(row);
      events.push_reserved(hunters_event(view, BESET_EVENT_EXIT, row));
      view.lifecycle.remove({&enemy, 1});
    } else {
      view.bodies.position.set(row, view.bodies.position.get(row) + jump);
      // So that interpolation draws no streak.
      view.bodies.last_position.set(row, view.bodies.last_position.get(row) + jump);
      view.lifecycle.forget(&Resets::displaced, row);
      jumped = true;
    }
  }
  list_.clear();
  return jumped;
}

}  // namespace beset::internal
