#include "ai/states/tokens.h"

#include "agents/batches.h"
#include "agents/sparing.h"

namespace beset::internal {

namespace {

bool is_interrupted(const TargetChoice& choice, const Effects& effects, uint32_t row) {
  return choice.target[row] == no_target ||
         (choice.flags[row] & (target_flag::is_new | target_flag::remembering)) != 0 ||
         effects.has(row, effect_flag::overcome);
}

// For its state, or for the attack that it is winding up, if that takes more.
uint32_t tokens_needed_by(const Agents& agents, const StateColumns& states, uint32_t row) {
  const State& state = agents.state_of(row);
  const Attack* attack = (states.flags[row] & state_flag::winding_up) != 0
                             ? agents.kind_of(row).attack_in(state)
                             : nullptr;
  return std::max(state.tokens, attack != nullptr ? attack->tokens : 0);
}

}  // namespace

uint32_t tokens_held_by(const Agents& agents, const TargetChoice& choice, const Effects& effects,
                        const StateColumns& states, uint32_t row) {
  return is_interrupted(choice, effects, row) ? 0 : tokens_needed_by(agents, states, row);
}

void Tokens::review(const StateView& view, uint32_t row) {
  const uint32_t asked = std::exchange(view.claims.claim[row], 0) & token_claim::asked;
  const uint32_t held = tokens_needed_by(view.agents, view.states, row);
  const uint32_t slot = view.agents.slot[row];
  if (is_interrupted(view.choice, view.effects, row)) {
    uint32_t& message = view.states.message[slot];
    const uint32_t came_from = view.traits.last_free_state.value_or(slot);
    if (view.agents.state_of(row).tokens > 0 && (message & ordered_state) == 0 &&
        view.agents.kind_of(row).states[came_from].tokens == 0) {
      message = ordered_state | came_from;
      view.states.needs_review = true;
    }
    return;
  }
  const uint32_t target = view.choice.target[row];
  // Prey has no budget. Nor need one ask for what it holds already.
  if (view.targets.is_track(target) || (asked > 0 && asked <= held)) {
    view.claims.claim[row] = asked << token_claim::granted_shift;
  }
  if (view.targets.is_track(target)) {
    return;
  }
  free_[target] -= held;
  const uint32_t budget = view.targets.list[target].token_budget();
  if (asked > held && (budget == 0 || asked <= budget) && !must_wait(view, row)) {
    const TargetState& target_state = view.targets.states[target];
    claims_.push_reserved(
        {held == 0, view.claims.served[slot],
         view.bodies.squared_distance(row, target_state.position, target_state.height), slot,
         target, asked});
  }
}

void Tokens::deal(const StateView& view) {
  view.targets.for_each([&](uint32_t slot) {
    const uint32_t budget = view.targets.list[slot].token_budget();
    free_[slot] = budget > 0 ? budget : INT64_MAX;
  });
  claims_.clear();
  const Agents& agents = view.agents;
  const auto takes_part = [&](size_t row) {
    return ((agents.role_flags[agents.role[row]] & role_flag::attacking) |
            (view.states.flags[row] & state_flag::winding_up) | view.claims.claim[row]) != 0;
  };
  for_each_row_that(agents, takes_part, [&](uint32_t row) { review(view, row); });
  Claim* end = std::remove_if(claims_.begin(), claims_.end(),
                              [&](const Claim& claim) { return free_[claim.target] <= 0; });
  std::sort(claims_.begin(), end);
  for (const Claim& claim : std::span(claims_.begin(), end)) {
    const uint32_t row = view.agents.row_of_slot[claim.slot];
    // One that does not fit holds up those behind it, or light attackers would starve heavy ones.
    free_[claim.target] -= claim.tokens - tokens_needed_by(agents, view.states, row);
    if (free_[claim.target] >= 0) {
      view.claims.claim[row] = claim.tokens << token_claim::granted_shift;
      view.claims.served[claim.slot] = view.tick.number;
    }
  }
}

}  // namespace beset::internal
