#include "core/play/weapon.h"

#include "common/math/segment.h"

namespace beset::lab {

namespace {

// Aiming at each of the nearest few finds a good shot, at a cost in proportion to the horde.
constexpr size_t most_aims = 64;

// From a point to the body's middle. On a surface a body is an upright cylinder, and this is the
// gap to that, plus its radius.
float gap_to(const Scene::Body& enemy, Vec point) {
  if (enemy.height == 0) {
    return length(enemy.position - point);
  }
  const Vec offset = point - enemy.middle();
  return enemy.radius + length(Vec{std::max(length(planar(offset)) - enemy.radius, 0.0F),
                                   std::max(std::abs(offset.z) - enemy.height / 2, 0.0F)});
}

class Aimer {
 public:
  Aimer(const WeaponSpec& weapon, Vec muzzle, const Scene& scene, World& world)
      : weapon_(weapon), muzzle_(muzzle), world_(world), on_surface_(scene.floor_gap > 0) {
    require(world.get(settings_));
    std::ranges::copy_if(scene.enemies, std::back_inserter(near_), [&](const Scene::Body& enemy) {
      return gap_to(enemy, muzzle) <= weapon.range + weapon.radius + enemy.radius;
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
      if (gap_to(enemy, source) <= shot.radius + enemy.radius && sees(source, enemy.middle())) {
        result.victims.push_back(enemy.number);
      }
    }
    return result;
  }

 private:
  float clear_run(Vec from, Vec direction, float longest) {
    if (on_surface_) {
      Hit wall{};
      QueryDef def;
      def.layers = 0;
      def.wall_layers = BESET_ALL_LAYERS;
      def.hits = &wall;
      def.most = def.capacity = 1;
      const Sweep line{to_api(settings_, from), to_api(settings_, from + direction * longest), 0};
      uint32_t count = 0;
      require(world_.query(def, std::span(&line, 1), &count));
      return count > 0 ? std::min(wall.distance, longest) : longest;
    }
    const Ray ray{to_api(settings_, from), to_api(settings_, direction), longest, 0, {}};
    RayHit hit{};
    require(world_.cast_rays({&ray, 1}, &hit));
    return std::min(hit.distance, longest);
  }

  bool sees(Vec from, Vec to) {
    const float distance = length(to - from);
    return clear_run(from, normalized_or(to - from, {1, 0}), distance) == distance;
  }

  const WeaponSpec& weapon_;
  Vec muzzle_;
  World& world_;
  bool on_surface_;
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
