#include "core/play/hit_counter.h"

#include "core/surface/walker.h"

namespace beset::lab {

namespace {

constexpr double immune_seconds = 0.5;

// A touch and a reach each do a Blow's default damage.
std::optional<Scene::Blow> hardest_blow(const Scene& scene, const Scene::TargetState& player) {
  if (player.blow && player.blow->damage >= Scene::Blow().damage) {
    return player.blow;
  }
  const auto toucher = std::ranges::find_if(scene.enemies, [&](const Scene::Body& enemy) {
    return separation(enemy.position, player.position, scene.floor_gap) <=
           hit_reach * (enemy.radius + player.radius);
  });
  if (toucher != scene.enemies.end()) {
    return Scene::Blow{toucher->kind};
  }
  return player.in_reach_of ? Scene::Blow{*player.in_reach_of} : player.blow;
}

}  // namespace

void note_touches_on_slopes(Scene& scene, const World& world) {
  if (scene.floor_gap == 0) {
    return;
  }
  const Walker walker(world);
  for (Scene::TargetState& player : scene.targets) {
    for (const Scene::Body& enemy : scene.enemies) {
      const Vec offset = enemy.position - player.position;
      if (std::abs(offset.z) >= scene.floor_gap && player.is_playing() &&
          length(planar(offset)) <= hit_reach * (enemy.radius + player.radius) &&
          walker.on_one_storey(enemy.position, player.position)) {
        player.in_reach_of = enemy.kind;
      }
    }
  }
}

HitCounter::HitCounter(const beset_world_def& settings)
    : immune_ticks_(static_cast<uint64_t>(std::llround(immune_seconds * settings.tick_rate))) {}

uint32_t HitCounter::observe(const Scene& scene) {
  records_.resize(scene.targets.size());
  uint32_t hits = 0;
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    const Scene::TargetState& player = scene.targets[index];
    Record& record = records_[index];
    record.taken.reset();
    const bool is_immune = scene.tick < record.immune_until;
    if (!player.is_playing() || (is_immune && !player.blow)) {
      continue;
    }
    const std::optional<Scene::Blow> blow = is_immune ? player.blow : hardest_blow(scene, player);
    if (blow && !is_immune) {
      record = {scene.tick + immune_ticks_, blow->damage, blow};
      ++hits;
    } else if (blow && blow->damage > record.hardest) {
      record.taken = {blow->kind, blow->damage - record.hardest};
      record.hardest = blow->damage;
    }
  }
  return hits;
}

float HitCounter::immunity(size_t target, uint64_t tick) const {
  const uint64_t until =
      target < records_.size() ? std::max(records_[target].immune_until, tick) : tick;
  return static_cast<float>(until - tick) / static_cast<float>(immune_ticks_);
}

}  // namespace beset::lab
