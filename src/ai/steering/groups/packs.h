// The packs that pursue each target, and the middle of the whole horde.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/steering.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"

namespace beset::internal {
using PackView = View<const Agents, const Bodies, const TargetChoice, const SteeringColumns,
                      const Effects, Targets>;

class Packs {
 public:
  Packs(ColumnRegistry& registry, const Allocator& allocator)
      : rank(registry, {"pack_rank", Lifetime::scratch}), sums_(allocator) {}

  [[nodiscard]] bool reserve(const Targets& targets) {
    return rank.enable() && sums_.reserve(targets.room());
  }

  // Finds the centre and size of each target's pack, and each enemy's rank in it.
  void sum(const PackView& view);
  void find_horde_centre(const PackView& view);

  OptionalColumn<uint32_t> rank;  // numbers the hunters of one target from 0
  Vec horde_centre;

 private:
  struct Sum {
    double x = 0, y = 0, z = 0;
    uint32_t count = 0;

    // `times` is 0 or 1, which saves a branch.
    void add(Vec position, uint32_t times) {
      const Vec entry = position * static_cast<float>(times);
      *this = {x + entry.x, y + entry.y, z + entry.z, count + times};
    }

    [[nodiscard]] Vec mean() const {
      const double divisor = std::max(count, 1U);
      return {static_cast<float>(x / divisor), static_cast<float>(y / divisor),
              static_cast<float>(z / divisor)};
    }
  };

  Buffer<Sum> sums_;  // by target
};

}  // namespace beset::internal
