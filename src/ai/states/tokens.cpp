#include "ai/states/tokens.h"

#include "agents/batches.h"

namespace beset::internal {

namespace {

bool is_interrupted(const TargetChoice& choice, const Effects& effects, uint32_t row) {
  return choice.target[row] == no_target || choice.is_new(row) ||
         effects.has(row, effect_flag::overcome);
}

}  // namespace

uint32_t tokens_held_by(const Agents& agents, const TargetChoice& choice, const Effects& effects,
                        uint32_t row) {
  return is_interrupted(choice, effects, row) ? 0 : agents.state_of(row).tokens;
}

void Tokens::review(const StateView& view, uint32_t row) {
  const uint32_t asked = std::exchange(view.claims.claim[row], 0) & token_claim::asked;
  const uint32_t held = view.agents.state_of(row).tokens;
  const uint32_t slot = view.agents.slot[row];
  if (is_interrupted(view.choice, view.effects, row)) {
    uint32_t& message = view.states.message[slot];
    const uint32_t came_from = view.traits.last_free_state[slot];
    if (held > 0 && (message & ordered_state) == 0 &&
        view.agents.kind_of(row).states[came_from].tokens == 0) {
      message = ordered_state | came_from;
      view.states.needs_review = true;
    }
    return;
  }
  const uint32_t target = view.choice.target[row];
  free_[target] -= held;
  const uint32_t budget = view.targets.list[target].tokens;
  if (asked > held && (budget == 0 || asked <= budget)) {
    const TargetState& target_state = view.targets.states[target];
    claims_.push_reserved(
        {held == 0, view.claims.served[slot],
         view.bodies.squared_distance(row, target_state.position, target_state.height), slot,
         target, asked});
  }
}

void Tokens::deal(const StateView& view) {
  view.targets.for_each([&](uint32_t slot) {
    free_[slot] = view.targets.list[slot].tokens > 0 ? view.targets.list[slot].tokens : INT64_MAX;
  });
  claims_.clear();
  const Agents& agents = view.agents;
  const auto takes_part = [&](size_t row) {
    return ((agents.role_flags[agents.role[row]] & role_flag::attacking) |
            view.claims.claim[row]) != 0;
  };
  for_each_row_that(agents, takes_part, [&](uint32_t row) { review(view, row); });
  Claim* end = std::remove_if(claims_.begin(), claims_.end(),
                              [&](const Claim& claim) { return free_[claim.target] <= 0; });
  std::sort(claims_.begin(), end);
  for (const Claim& claim : std::span(claims_.begin(), end)) {
    const uint32_t row = view.agents.row_of_slot[claim.slot];
    // One that does not fit holds up those behind it, or light attackers would starve heavy ones.
    free_[claim.target] -= claim.tokens - view.agents.state_of(row).tokens;
    if (free_[claim.target] >= 0) {
      view.claims.claim[row] = claim.tokens << token_claim::granted_shift;
      view.claims.served[claim.slot] = view.tick.number;
    }
  }
}

}  // namespace beset::internal
