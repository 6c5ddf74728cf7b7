#include "decide/caps.h"

namespace beset::internal {

namespace {

// After this many rounds, those still turned away leave capped targets alone until the next tick.
constexpr uint32_t most_rounds = 4;

}  // namespace

bool Caps::refresh(const Horde& horde, const Targets& targets) {
  any_ = false;
  targets.for_each([&](uint32_t slot) { any_ = any_ || targets.list[slot].cap > 0; });
  const size_t rows = any_ ? horde.row_of_slot.size() : 0;
  return closed_.resize(targets.slots.used()) && hunters_.resize(targets.slots.used()) &&
         before_.resize(rows) && claims_.reserve(rows);
}

bool Caps::count_hunters(const Horde& horde, const Targets& targets) {
  std::ranges::fill(hunters_, 0U);
  for (const uint32_t target : std::span(horde.columns.target).first(horde.count())) {
    if (target != no_target) {
      ++hunters_[target];
    }
  }
  bool too_many = false;
  targets.for_each([&](uint32_t slot) {
    const uint32_t cap = targets.list[slot].cap;
    closed_[slot] = cap > 0 && (hunters_[slot] >= cap || round_ >= most_rounds) ? 1 : 0;
    too_many = too_many || (cap > 0 && hunters_[slot] > cap);
  });
  return too_many;
}

void Caps::open(const Horde& horde, const Targets& targets) {
  round_ = 0;
  if (!any_) {
    std::ranges::fill(closed_, 0);
    return;
  }
  count_hunters(horde, targets);
  for (uint32_t row = 0; row < horde.count(); ++row) {
    before_[row] = {horde.columns.target[row], horde.columns.marks[row]};
  }
}

bool Caps::turn_away_extras(Horde& horde, const Targets& targets) {
  ++round_;
  if (!any_ || !count_hunters(horde, targets)) {
    return false;
  }
  Columns& columns = horde.columns;
  claims_.clear();
  for (uint32_t row = 0; row < horde.count(); ++row) {
    const uint32_t target = columns.target[row];
    if (target != no_target && closed_[target] != 0 &&
        hunters_[target] > targets.list[target].cap) {
      const Quarry& quarry = targets.quarries[target];
      const bool ordered = (columns.marks[row] & mark::ordered) != 0;
      claims_.push_reserved({target, ordered ? 0U : (before_[row].target == target ? 1U : 2U),
                             horde.squared_distance(row, quarry.position, quarry.height),
                             columns.slot[row]});
    }
  }
  std::ranges::sort(claims_, std::less<>());
  bool turned_away = false;
  for (size_t index = 0; index < claims_.size(); ++index) {
    const Claim& claim = claims_[index];
    const uint32_t cap = targets.list[claim.target].cap;
    if (claim.rank == 0 || index < cap || claims_[index - cap].target != claim.target) {
      continue;
    }
    const uint32_t row = horde.row_of_slot[claim.slot];
    if (claim.rank == 1) {
      horde.set_target(row, no_target);
      before_[row] = {no_target, columns.marks[row]};
    }
    columns.target[row] = before_[row].target;
    columns.marks[row] = before_[row].marks;
    turned_away = true;
  }
  return turned_away;
}

}  // namespace beset::internal
