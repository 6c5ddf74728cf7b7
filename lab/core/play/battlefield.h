// What the parts of a fight read and change.
#pragma once

#include "core/play/roster.h"

namespace beset::lab {

struct Battlefield {
  // Negative damage heals. Returns how many died.
  [[nodiscard]] uint32_t hurt(std::span<const uint32_t> numbers, float damage) const {
    return roster.hurt(numbers, damage, scenario, world);
  }
  // Null for none, and for one that has gone.
  [[nodiscard]] const Scene::Body* body_of(Enemy enemy) const {
    return beset_enemy_alive(world.handle(), enemy) != 0 ? scene.find(roster.number_of(enemy))
                                                         : nullptr;
  }
  // Scene::nobody for those.
  [[nodiscard]] uint32_t index_of(Target target) const {
    const auto found = std::ranges::find_if(scene.targets, [&](const Scene::TargetState& any) {
      return any.present && any.handle.slot == target.slot &&
             any.handle.generation == target.generation;
    });
    return found != scene.targets.end() ? static_cast<uint32_t>(found - scene.targets.begin())
                                        : Scene::nobody;
  }
  // At a place, on behalf of a target.
  void make_noise(size_t target, Vec place, float loudness) const {
    NoiseDef noise;
    noise.position = to_api(settings, place);
    noise.loudness = loudness;
    noise.source = scene.targets[target].present ? scene.targets[target].handle : Target{};
    if (loudness > 0) {
      require(world.make_noise(noise));
    }
  }

  const Scenario& scenario;
  const beset_world_def& settings;
  Scene& scene;
  Roster& roster;
  World& world;
};

}  // namespace beset::lab
