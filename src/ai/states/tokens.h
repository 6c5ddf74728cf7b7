// Deals each target's attack tokens to the enemies that ask for them.
//
// Who holds what is read off the states afresh each tick, so a death needs no bookkeeping.
#pragma once

#include "ai/states/view.h"

namespace beset::internal {

// Those that it has, unless it is about to lose them.
uint32_t tokens_held_by(const Agents& agents, const TargetChoice& choice, const Effects& effects,
                        const StateColumns& states, uint32_t row);

class Tokens {
 public:
  explicit Tokens(const Allocator& allocator) : free_(allocator), claims_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents, const Targets& targets) {
    return free_.resize(targets.slots.used()) && claims_.reserve(agents.room());
  }
  // After targets are chosen, and before states change.
  void deal(const StateView& view);

 private:
  // One that holds some already comes first, then whoever has waited longest, then the nearest.
  struct Claim {
    bool is_new;
    uint64_t served;
    float squared;
    uint32_t slot;
    uint32_t target;
    uint32_t tokens;

    auto operator<=>(const Claim&) const = default;
  };

  void review(const StateView& view, uint32_t row);

  Buffer<int64_t> free_;  // by target
  Buffer<Claim> claims_;
};

}  // namespace beset::internal
