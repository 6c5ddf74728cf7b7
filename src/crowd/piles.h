// The pile of hunters round each target.
#pragma once

#include "crowd/lean_sums.h"
#include "crowd/view.h"
#include "geometry/walls.h"

namespace beset::internal {

class Piles {
 public:
  explicit Piles(const Allocator& allocator) : leans_(allocator) {}

  [[nodiscard]] bool reserve(const Targets& targets) { return leans_.reserve(targets.room()); }

  // Before steering. It finds which side of each target is more crowded than it need be.
  void survey(const CrowdView& view, const Walls& walls);

 private:
  Buffer<LeanSum> leans_;  // by target
};

}  // namespace beset::internal
