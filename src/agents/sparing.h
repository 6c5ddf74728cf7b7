// Which enemies the director keeps from their targets.
#pragma once

#include "agents/agents.h"
#include "agents/targets.h"

namespace beset::internal {

// Its target is spared, and it is neither a healer nor left out by its kind. It has a target, and
// the view has agents, choice and targets.
inline bool must_wait(const auto& view, uint32_t row) {
  if (!view.targets.list[view.choice.target[row]].pacing.is_spared()) {
    return false;
  }
  const Kind& kind = view.agents.kind_of(row);
  const Attack* attack = kind.attack_in(view.agents.state_of(row));
  return kind.directed != 0 && (attack == nullptr || attack->damage >= 0);
}

}  // namespace beset::internal
