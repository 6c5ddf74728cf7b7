// The bodies in an enemy's way, and what it makes of each.
#pragma once

#include "crowd/party.h"

namespace beset::internal {

enum class Verdict : uint8_t {
  queue,     // behind one that is going the same way
  wait,      // for one that has the right of way, or is only crossing
  oppose,    // one with another errand, that is coming the other way
  wedge,     // each is in the other's way to one place
  overtake,  // a slower one
  disturb,   // one in the same pile, unless there is also a queue
  claim,     // the way
  go_round,  // one that will not move
};

// So that neither has any reason to be ahead of the other.
bool has_same_errand(const Party& a, const Party& b);
// Whether the other is making way because the two were wedged.
bool is_unwedging(const Party& me, const Party& other);

class Lane {
 public:
  struct Blocker {
    uint32_t row;
    Verdict verdict;
    bool touches;
  };

  explicit Lane(const Party& me);

  [[nodiscard]] std::span<const Blocker> blockers() const { return {list_.data(), count_}; }
  // Among those that it touches.
  [[nodiscard]] bool has(Verdict verdict) const {
    return std::ranges::any_of(
        blockers(), [&](const Blocker& each) { return each.touches && each.verdict == verdict; });
  }

 private:
  std::array<Blocker, 12> list_;
  size_t count_ = 0;
};

}  // namespace beset::internal
