// Hits on the players, by a touch or from within a reach, with the immunity that follows each.
#pragma once

#include "core/play/scene.h"

namespace beset::lab {

inline constexpr float hit_reach = 1.05F;  // in the two radii

class HitCounter {
 public:
  explicit HitCounter(const beset_world_def& settings);

  // Returns how many players were hit on this tick.
  uint32_t observe(const Scene& scene);
  // From 1 just after a hit on this target down to 0 when it can be hit again.
  [[nodiscard]] float immunity(size_t target, uint64_t tick) const;
  [[nodiscard]] bool was_hit(size_t target, uint64_t tick) const {
    return immune_until_[target] == tick + immune_ticks_;
  }

 private:
  uint64_t immune_ticks_;
  std::vector<uint64_t> immune_until_;
};

}  // namespace beset::lab
