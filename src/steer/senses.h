// What is summed over the horde ahead of steering.
#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "space/walls.h"
#include "steer/leans.h"

namespace beset::internal {

class Senses {
 public:
  explicit Senses(const Allocator& allocator) : sums_(allocator), leans_(allocator) {}

  [[nodiscard]] bool reserve(const Targets& targets) {
    return sums_.resize(targets.slots.used()) && leans_.resize(targets.slots.used());
  }

  // Finds the centre and size of the pack that pursues each target, and each enemy's rank in it.
  void sum_packs(Horde& horde, Targets& targets);
  // Finds which side of each target is more crowded than it need be.
  void sum_crowds(const Horde& horde, Targets& targets, const Walls& walls, const Tick& tick);
  static Vec centre_of(const Horde& horde);

 private:
  struct Sum {
    double x = 0, y = 0, z = 0;
    uint32_t count = 0;

    // `times` is 0 or 1, which saves a branch.
    void add(Vec position, uint32_t times = 1) {
      const Vec part = position * static_cast<float>(times);
      *this = {x + part.x, y + part.y, z + part.z, count + times};
    }
    [[nodiscard]] Vec mean() const {
      const double divisor = std::max(count, 1U);
      return {static_cast<float>(x / divisor), static_cast<float>(y / divisor),
              static_cast<float>(z / divisor)};
    }
  };

  Buffer<Sum> sums_;       // by target
  Buffer<LeanSum> leans_;  // by target
};

}  // namespace beset::internal
