#include "core/play/hit_counter.h"

namespace beset::lab {

namespace {

constexpr double immune_seconds = 0.5;

}  // namespace

HitCounter::HitCounter(const beset_world_def& settings)
    : immune_ticks_(static_cast<uint64_t>(std::llround(immune_seconds * settings.tick_rate))) {}

uint32_t HitCounter::observe(const Scene& scene) {
  immune_until_.resize(scene.targets.size());
  uint32_t hits = 0;
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    const Scene::TargetState& player = scene.targets[index];
    const auto touches = [&](const Scene::Body& enemy) {
      return separation(enemy.position, player.position, scene.floor_gap) <=
             hit_reach * (enemy.radius + player.radius);
    };
    if (player.is_playing() && scene.tick >= immune_until_[index] &&
        (player.in_reach || std::ranges::any_of(scene.enemies, touches))) {
      immune_until_[index] = scene.tick + immune_ticks_;
      ++hits;
    }
  }
  return hits;
}

float HitCounter::immunity(size_t target, uint64_t tick) const {
  const uint64_t until =
      target < immune_until_.size() ? std::max(immune_until_[target], tick) : tick;
  return static_cast<float>(until - tick) / static_cast<float>(immune_ticks_);
}

}  // namespace beset::lab
