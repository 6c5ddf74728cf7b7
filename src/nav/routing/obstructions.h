// The bodies that stand in hunters' way, and will not move for them. Routes go round these.
#pragma once

#include "nav/navigator.h"

namespace beset::internal {

struct Obstruction {
  Spot body;
  beset_target target;  // or none, for an enemy
};

class Obstructions {
 public:
  explicit Obstructions(const Allocator& allocator) : list_(allocator), blocks_(allocator) {}

  // On each tick, from what the crowd has noticed.
  void find(const RouteView& view);

  [[nodiscard]] std::span<const Obstruction> all() const { return list_; }
  // The first that is just touching the body, or null.
  [[nodiscard]] const Obstruction* touching(const Spot& body) const;
  // Whether the body would meet any on its line to a target, other than one that stands there. It
  // overlooks those that are further along than `sight`.
  [[nodiscard]] bool lie_across(const Spot& body, const Spot& end, float sight = infinity) const;

 private:
  // The same again, so that compilers test several at once.
  struct Block {
    static constexpr size_t size = 8;
    std::array<float, size> x, y, radius;
  };

  Buffer<Obstruction> list_;
  Buffer<Block> blocks_;
  float storey_gap_ = infinity;
};

}  // namespace beset::internal
