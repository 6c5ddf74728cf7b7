// Choosing whom to hunt.
#pragma once

#include "ai/targeting/caps.h"
#include "ai/targeting/target_index.h"
#include "core/tick.h"

namespace beset::internal {

class Targeting {
 public:
  explicit Targeting(const Allocator& allocator)
      : index_(allocator), caps_(allocator), alike_(allocator) {}

  // Call it after a change to the kinds or the targets.
  [[nodiscard]] bool refresh(const Agents& agents, const Targets& targets);

  // Gives each enemy the nearest target of the best kind that it hunts and has in range. Among
  // walls, that is the nearest by walking, of those that it can reach.
  void choose(const TargetingView& view);

  // After steering, no target is new any more.
  static void settle(const Agents& agents, TargetChoice& choice);

 private:
  TargetIndex index_;
  Caps caps_;
  Buffer<uint32_t> alike_;  // for each kind, the first that chooses as it does
};

}  // namespace beset::internal
