// Choosing whom to hunt.
#pragma once

#include "decide/caps.h"
#include "decide/target_index.h"
#include "horde/tick.h"

namespace beset::internal {

class Targeting {
 public:
  explicit Targeting(const Allocator& allocator)
      : index_(allocator), caps_(allocator), alike_(allocator) {}

  // Call it after a change to the kinds or the targets.
  [[nodiscard]] bool refresh(const Horde& horde, const Targets& targets);

  // Gives each enemy the nearest target of the best kind that it hunts and has in range.
  void choose(Horde& horde, const Targets& targets, const Tick& tick);

 private:
  TargetIndex index_;
  Caps caps_;
  Buffer<uint32_t> alike_;  // for each kind, the first that chooses as it does
};

}  // namespace beset::internal
