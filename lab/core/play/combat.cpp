#include "core/play/combat.h"

#include "core/metrics/mean.h"
#include "core/play/weapon.h"

namespace beset::lab {

Combat::Combat(const Scenario& scenario) : hits_(scenario.settings) {
  for (const TargetSpec& spec : scenario.targets) {
    fighters_.push_back({spec.health > 0 ? std::optional(spec.health) : std::nullopt});
    has_weapons_ = has_weapons_ || spec.weapon;
    has_health_ = has_health_ || spec.health > 0;
    standing_ += scenario.is_player(spec) ? 1U : 0U;
  }
}

std::vector<Scene::Shot> Combat::fire(const Scenario& scenario, const Scene& scene, Roster& roster,
                                      World& world) {
  std::vector<Scene::Shot> shots;
  const auto now = static_cast<double>(scene.tick);
  for (size_t index = 0; index < fighters_.size(); ++index) {
    const std::optional<WeaponSpec>& weapon = scenario.targets[index].weapon;
    if (!weapon || !scene.targets[index].present || has_fallen(index) ||
        now < fighters_[index].reloaded) {
      continue;
    }
    const ShotResult result = aim(*weapon, scene.targets[index].middle(), scene, world);
    if (const uint32_t killed = roster.kill(result.victims, scenario, world); killed > 0) {
      kills_ += killed;
      fighters_[index].reloaded =
          now + std::round(double{weapon->reload} * scenario.settings.tick_rate);
      shots.push_back(result.shot);
    }
  }
  return shots;
}

void Combat::take_hits(const Scene& scene) {
  hits_.observe(scene);
  for (size_t index = 0; index < fighters_.size(); ++index) {
    Fighter& fighter = fighters_[index];
    fighter.ticks_alive += scene.targets[index].present ? 1U : 0U;
    if (fighter.health && hits_.was_hit(index, scene.tick) && --*fighter.health == 0) {
      --standing_;
    }
  }
}

std::optional<double> Combat::fallen_share() const {
  const auto mortals =
      std::ranges::count_if(fighters_, [](const Fighter& any) { return any.health.has_value(); });
  return mortals > 0 ? std::optional(static_cast<double>(std::ranges::count(
                                         fighters_, std::optional(0U), &Fighter::health)) /
                                     static_cast<double>(mortals))
                     : std::nullopt;
}

std::optional<double> Combat::ticks_survived() const {
  Mean mean;
  for (const Fighter& fighter : fighters_) {
    if (fighter.health) {
      mean.add(static_cast<double>(fighter.ticks_alive));
    }
  }
  return mean.value();
}

}  // namespace beset::lab
