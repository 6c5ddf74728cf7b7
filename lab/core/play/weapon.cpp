#include "core/play/weapon.h"

#include "common/math/segment.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

// Aiming at each of the nearest few finds a good shot, at a cost in proportion to the horde.
constexpr size_t most_aims = 64;

class Aimer {
 public:
  Aimer(const WeaponSpec& weapon, Vec muzzle, const Scene& scene, World& world)
      : weapon_(weapon), muzzle_(muzzle), world_(world) {
    require(world.get(settings_));
    std::ranges::copy_if(scene.enemies, std::back_inserter(near_), [&](const Scene::Body& enemy) {
      return gap_between(enemy, muzzle) <= weapon.range + weapon.radius;
    });
    std::ranges::sort(near_, {}, [&](const Scene::Body& enemy) {
      return std::pair(length_squared(enemy.middle() - muzzle), enemy.number);
    });
  }

  ShotResult best() {
    ShotResult most;
    size_t aims = 0;
    for (const Scene::Body& enemy : near_) {
      if (aims < most_aims && sees(muzzle_, enemy.middle())) {
        ++aims;
        if (ShotResult result = fire_at(enemy.middle());
            result.victims.size() > most.victims.size()) {
          most = std::move(result);
        }
      }
    }
    return most;
  }

  ShotResult fire_at(Vec point) {
    ShotResult result{{world_.tick() + 1, muzzle_, muzzle_, weapon_.radius}, {}};
    Scene::Shot& shot = result.shot;
    if (weapon_.type == WeaponSpec::Type::beam) {
      const Vec direction = normalized_or(point - muzzle_, {1, 0});
      // A little short of a wall, so that its end is on this side.
      shot.to =
          muzzle_ + direction * (clear_run(muzzle_, direction, weapon_.range * 1.001F) / 1.001F);
    } else {
      shot.from = shot.to = muzzle_ + capped(point - muzzle_, weapon_.range);
    }
    for (const Scene::Body& enemy : near_) {
      const Vec source = internal::nearest_on_segment(enemy.middle(), shot.from, shot.to);
      if (gap_between(enemy, source) <= shot.radius && sees(source, enemy.middle())) {
        result.victims.push_back(enemy.number);
      }
    }
    return result;
  }

 private:
  [[nodiscard]] float clear_run(Vec from, Vec direction, float longest) const {
    return clear_shot(world_, settings_, from, direction, longest);
  }

  [[nodiscard]] bool sees(Vec from, Vec to) const {
    const float distance = length(to - from);
    return clear_run(from, normalized_or(to - from, {1, 0}), distance) == distance;
  }

  const WeaponSpec& weapon_;
  Vec muzzle_;
  World& world_;
  WorldDef settings_;
  std::vector<Scene::Body> near_;  // nearest first
};

}  // namespace

ShotResult aim(const WeaponSpec& weapon, Vec muzzle, const Scene& scene, World& world) {
  return Aimer(weapon, muzzle, scene, world).best();
}

ShotResult fire_at(Vec point, const WeaponSpec& weapon, Vec muzzle, const Scene& scene,
                   World& world) {
  return Aimer(weapon, muzzle, scene, world).fire_at(point);
}

}  // namespace beset::lab
