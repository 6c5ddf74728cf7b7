#include "decide/tokens.h"

#include "horde/batches.h"

namespace beset::internal {

namespace {

bool is_interrupted(const Horde& horde, uint32_t row) {
  return horde.columns.target[row] == no_target ||
         (horde.columns.marks[row] & mark::new_target) != 0 ||
         (horde.status_of(row) & (status::stunned | status::frightened)) != 0;
}

}  // namespace

uint32_t tokens_held_by(const Horde& horde, uint32_t row) {
  return is_interrupted(horde, row) ? 0 : horde.state_of(row).tokens;
}

void Tokens::review(Horde& horde, const Targets& targets, uint32_t row) {
  Columns& columns = horde.columns;
  const uint32_t asked = (columns.status[row] & status::asked) >> status::asked_shift;
  columns.status[row] &= ~(status::asked | status::granted);
  const uint32_t held = horde.state_of(row).tokens;
  const uint32_t slot = columns.slot[row];
  const Condition& condition = horde.conditions[slot];
  if (is_interrupted(horde, row)) {
    uint32_t& message = horde.traits[slot].message;
    if (held > 0 && (message & ordered_state) == 0 &&
        horde.kind_of(row).states[condition.came_from].tokens == 0) {
      message = ordered_state | condition.came_from;
      horde.needs_review = true;
    }
    return;
  }
  const uint32_t target = columns.target[row];
  free_[target] -= held;
  const uint32_t budget = targets.list[target].tokens;
  if (asked > held && (budget == 0 || asked <= budget)) {
    const Quarry& quarry = targets.quarries[target];
    claims_.push_reserved({held == 0, condition.served,
                           horde.squared_distance(row, quarry.position, quarry.height), slot,
                           target, asked});
  }
}

void Tokens::deal(Horde& horde, const Targets& targets, const Tick& tick) {
  targets.for_each([&](uint32_t slot) {
    free_[slot] = targets.list[slot].tokens > 0 ? targets.list[slot].tokens : INT64_MAX;
  });
  claims_.clear();
  for_each_with(horde, status::attacking | status::asked | status::granted,
                [&](uint32_t row) { review(horde, targets, row); });
  Claim* end = std::remove_if(claims_.begin(), claims_.end(),
                              [&](const Claim& claim) { return free_[claim.target] <= 0; });
  std::sort(claims_.begin(), end);
  for (const Claim& claim : std::span(claims_.begin(), end)) {
    const uint32_t row = horde.row_of_slot[claim.slot];
    // One that does not fit holds up those behind it, or light attackers would starve heavy ones.
    free_[claim.target] -= claim.tokens - horde.state_of(row).tokens;
    if (free_[claim.target] >= 0) {
      horde.columns.status[row] |= claim.tokens << status::granted_shift;
      horde.conditions[claim.slot].served = tick.number;
    }
  }
}

}  // namespace beset::internal
