// Caps on the hunters of a target. Those who have a place keep it, and a free one goes to the
// nearest who wants it. The rest choose again, without the targets that are full.
#pragma once

#include "ai/targeting/view.h"

namespace beset::internal {

class Caps {
 public:
  explicit Caps(const Allocator& allocator)
      : closed_(allocator), hunters_(allocator), before_(allocator), claims_(allocator) {}

  [[nodiscard]] bool refresh(const Agents& agents, const Targets& targets);

  // Before the tick's first round of choosing.
  void open(const TargetingView& view);
  // After each round. Returns whether anyone must choose again.
  bool turn_away_extras(const TargetingView& view);

  [[nodiscard]] bool any() const { return any_; }
  // By slot, not 0 for a target that takes no new hunters.
  [[nodiscard]] std::span<const uint8_t> closed() const { return closed_; }

 private:
  struct Claim {
    uint32_t target;
    uint32_t rank;  // the game's order first, then holding a place, then wanting one
    float squared;
    uint32_t slot;

    auto operator<=>(const Claim&) const = default;
  };
  // Returns whether any target has too many.
  bool count_hunters(const TargetingView& view);

  bool any_ = false;
  uint32_t round_ = 0;
  Buffer<uint8_t> closed_;
  Buffer<uint32_t> hunters_;  // by target
  Buffer<uint32_t> before_;   // by row, its target when the tick began
  Buffer<Claim> claims_;
};

}  // namespace beset::internal
