#include "ai/targeting/caps.h"

namespace beset::internal {

namespace {

// After this many rounds, those still turned away leave capped targets alone until the next tick.
constexpr uint32_t most_rounds = 4;

}  // namespace

bool Caps::refresh(const Agents& agents, const Targets& targets) {
  any_ = false;
  targets.for_each([&](uint32_t slot) { any_ = any_ || targets.list[slot].cap > 0; });
  const size_t rows = any_ ? agents.room() : 0;
  return closed_.resize(targets.slots.used()) && hunters_.resize(targets.slots.used()) &&
         before_.resize(rows) && claims_.reserve(rows);
}

bool Caps::count_hunters(const TargetingView& view) {
  const Targets& targets = view.targets;
  std::ranges::fill(hunters_, 0U);
  for (const uint32_t target : view.choice.target.first(view.agents.count())) {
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

void Caps::open(const TargetingView& view) {
  round_ = 0;
  if (!any_) {
    std::ranges::fill(closed_, 0);
    return;
  }
  count_hunters(view);
  std::ranges::copy(view.choice.target.first(view.agents.count()), before_.begin());
}

bool Caps::turn_away_extras(const TargetingView& view) {
  const Targets& targets = view.targets;
  ++round_;
  if (!any_ || !count_hunters(view)) {
    return false;
  }
  claims_.clear();
  for (uint32_t row = 0; row < view.agents.count(); ++row) {
    const uint32_t target = view.choice.target[row];
    if (target != no_target && closed_[target] != 0 &&
        hunters_[target] > targets.list[target].cap) {
      const TargetState& target_state = targets.states[target];
      const bool ordered =
          (view.choice.flags[row] & (target_flag::ordered | target_flag::switching)) ==
          target_flag::ordered;
      claims_.push_reserved(
          {target, ordered ? 0U : (before_[row] == target ? 1U : 2U),
           view.bodies.squared_distance(row, target_state.position, target_state.height),
           view.agents.slot[row]});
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
    const uint32_t row = view.agents.row_of_slot[claim.slot];
    if (claim.rank == 1) {
      view.lifecycle.set_target(row, no_target);
      before_[row] = no_target;
    }
    view.choice.target[row] = before_[row];
    view.choice.flags[row] &= ~target_flag::switching;
    turned_away = true;
  }
  return turned_away;
}

}  // namespace beset::internal
