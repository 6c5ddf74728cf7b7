// What is worked out ahead of steering. Packs and walls wait for a behaviour to ask.
#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "space/walls.h"
#include "steer/leans.h"

namespace beset::internal {

class Senses {
 public:
  explicit Senses(const Allocator& allocator)
      : wall_ranges_(allocator), sums_(allocator), leans_(allocator) {}

  // Reads what the kinds need. Call it after a change to them or to the number of targets.
  [[nodiscard]] bool refresh(const Horde& horde, const Targets& targets);

  // Finds the centre and size of each target's pack, and each enemy's rank in it.
  void sum_packs(Horde& horde, Targets& targets);
  // Finds which side of each target is more crowded than it need be.
  void sum_crowds(const Horde& horde, Targets& targets, const Walls& walls, const Tick& tick);
  // Finds the wall nearest each enemy.
  void feel_walls(Horde& horde, const Walls& walls) const;

 private:
  struct Sum {
    double x = 0, y = 0, z = 0;
    uint32_t count = 0;
  };

  bool needs_packs_ = false;
  bool needs_walls_ = false;
  Buffer<float> wall_ranges_;  // by kind
  Buffer<Sum> sums_;           // by target
  Buffer<LeanSum> leans_;      // by target
};

}  // namespace beset::internal
