// Hits on the players, by a touch, an attack or a reach, with the immunity that follows each.
#pragma once

#include "core/play/scene.h"

namespace beset::lab {

inline constexpr float hit_reach = 1.05F;  // in the two radii

// A giant may touch a player from further up or down a slope than the floor gap. This counts the
// player as in its reach.
void note_touches_on_slopes(Scene& scene, const World& world);

class HitCounter {
 public:
  explicit HitCounter(const beset_world_def& settings);

  // Returns how many players were hit on this tick.
  uint32_t observe(const Scene& scene);
  // From 1 just after a hit on this target down to 0 when it can be hit again.
  [[nodiscard]] float immunity(size_t target, uint64_t tick) const;
  [[nodiscard]] bool was_hit(size_t target, uint64_t tick) const {
    return records_[target].immune_until == tick + immune_ticks_;
  }
  // What enemies did to it on the last tick that was observed. Within the immunity, a harder blow
  // still does its excess, or a charger's touch would shield the player from its attack.
  [[nodiscard]] const std::optional<Scene::Blow>& damage(size_t target) const {
    return records_[target].taken;
  }

 private:
  struct Record {
    uint64_t immune_until = 0;
    float hardest = 0;  // within that immunity
    std::optional<Scene::Blow> taken;
  };

  uint64_t immune_ticks_;
  std::vector<Record> records_;  // by target
};

}  // namespace beset::lab
