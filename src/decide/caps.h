// Caps on the hunters of a target. Those who have a place keep it, and a free one goes to the
// nearest who wants it. The rest choose again, without the targets that are full.
#pragma once

#include "horde/horde.h"
#include "horde/targets.h"

namespace beset::internal {

class Caps {
 public:
  explicit Caps(const Allocator& allocator)
      : closed_(allocator), hunters_(allocator), before_(allocator), claims_(allocator) {}

  [[nodiscard]] bool refresh(const Horde& horde, const Targets& targets);

  // Before the tick's first round of choosing.
  void open(const Horde& horde, const Targets& targets);
  // After each round. Returns whether anyone must choose again.
  bool turn_away_extras(Horde& horde, const Targets& targets);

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
  struct Before {
    uint32_t target;
    uint32_t marks;
  };

  // Returns whether any target has too many.
  bool count_hunters(const Horde& horde, const Targets& targets);

  bool any_ = false;
  uint32_t round_ = 0;
  Buffer<uint8_t> closed_;
  Buffer<uint32_t> hunters_;  // by target
  Buffer<Before> before_;     // by row
  Buffer<Claim> claims_;
};

}  // namespace beset::internal
