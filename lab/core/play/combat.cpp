#include "core/play/combat.h"

#include "core/metrics/mean.h"
#include "core/play/hazards.h"
#include "core/surface/walker.h"

namespace beset::lab {

Combat::Combat(const Scenario& scenario) : hits_(scenario.settings) {
  for (const TargetSpec& spec : scenario.targets) {
    fighters_.push_back(
        {spec.health > 0 ? std::optional<double>(spec.health) : std::nullopt, spec.health});
    has_weapons_ = has_weapons_ || spec.weapon;
    has_health_ = has_health_ || spec.health > 0;
    standing_ += scenario.is_player(spec) ? 1U : 0U;
  }
}

void Combat::fire_weapons(const Battlefield& field) {
  const auto now = static_cast<double>(field.scene.tick);
  for (size_t index = 0; index < fighters_.size(); ++index) {
    const std::optional<WeaponSpec>& weapon = field.scenario.targets[index].weapon;
    const Scene::TargetState& bearer = field.scene.targets[index];
    if (!weapon || !bearer.present || has_fallen(index) || now < fighters_[index].reloaded) {
      continue;
    }
    // Another player may just have killed them.
    const ShotResult result = aim(*weapon, bearer.middle(), field.scene, field.world);
    if (!field.roster.living(result.victims, field.world).empty()) {
      fire(field, index, *weapon, result);
      fighters_[index].reloaded =
          now + std::round(double{weapon->reload} * field.settings.tick_rate);
    }
  }
}

void Combat::fire(const Battlefield& field, size_t target, const WeaponSpec& weapon,
                  const ShotResult& result) {
  if (weapon.lands_in > 0) {
    const Vec place = result.shot.to;
    throw_blast(field, target,
                field.scene.floor_gap > 0 ? Walker(field.world).ground_at(place) : place, weapon);
    return;
  }
  field.make_noise(target, field.scene.targets[target].position, weapon.loudness);
  kills_ += hit_with_weapon(field, target, result.victims, weapon.damage);
  field.scene.shots.push_back(result.shot);
}

void Combat::make_noises(const Battlefield& field) {
  constexpr double seconds_between_footsteps = 0.4;
  const auto now = static_cast<double>(field.world.tick());
  const double tick_rate = field.settings.tick_rate;
  for (size_t index = 0; index < fighters_.size(); ++index) {
    const TargetSpec& spec = field.scenario.targets[index];
    const Scene::TargetState& target = field.scene.targets[index];
    if (!target.present) {
      continue;
    }
    if (length(target.velocity) > spec.speed / 2 && now >= fighters_[index].next_footstep) {
      field.make_noise(index, target.position, spec.footsteps);
      fighters_[index].next_footstep = now + seconds_between_footsteps * tick_rate;
    }
    for (const NoiseSpec& noise : spec.noises) {
      if (std::round(noise.at * tick_rate) == now) {
        field.make_noise(index, target.position, noise.loudness);
      }
    }
  }
}

void Combat::take_hits(const Scene& scene) {
  hits_.observe(scene);
  for (size_t index = 0; index < fighters_.size(); ++index) {
    Fighter& fighter = fighters_[index];
    const Scene::TargetState& player = scene.targets[index];
    fighter.ticks_alive += player.present ? 1U : 0U;
    if (fighter.health && !has_fallen(index)) {
      const double damage = player.burnt + hits_.damage(index).value_or(Scene::Blow{0, 0}).damage;
      fighter.health = health_after(*fighter.health, fighter.full_health, damage - player.healed);
      standing_ -= has_fallen(index) ? 1U : 0U;
    }
  }
}

std::optional<double> Combat::fallen_share() const {
  const auto mortals =
      std::ranges::count_if(fighters_, [](const Fighter& any) { return any.health.has_value(); });
  return mortals > 0 ? std::optional(static_cast<double>(std::ranges::count(
                                         fighters_, std::optional(0.0), &Fighter::health)) /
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
