#include "core/play/hazards.h"

#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

bool is_ground(const Scene::Hazard& hazard, Ground ground) {
  return hazard.ground.slot == ground.slot && hazard.ground.generation == ground.generation;
}

Scene::Hazard hazard_of(const Battlefield& field, Ground ground, const WallShape& shape) {
  Scene::Hazard hazard{std::make_shared<Area>(shape, field.scene.floor_gap), ground,
                       shape.def.layers, shape.footing.damage};
  if (shape.footing.lands_in > 0) {
    hazard.is_blast = true;
    hazard.began = field.world.tick();
    hazard.lands = hazard.began + static_cast<uint64_t>(std::llround(
                                      double{shape.footing.lands_in} * field.settings.tick_rate));
  }
  return hazard;
}

bool is_felt_by(const Battlefield& field, const Scene::Hazard& hazard, const Scene::Body& enemy) {
  return (enemy.flags & BESET_FLAG_ON_LINK) == 0 &&
         (hazard.layers & ~kind_of(field.world, enemy.kind).flies_over) != 0;
}

// A second's damage to one whose centre is there. Where hazards overlap, the worst counts.
template <class Feels>
float damage_at(const Scene& scene, Vec feet, Feels feels) {
  std::optional<float> worst;
  for (const Scene::Hazard& hazard : scene.hazards) {
    if (!hazard.is_blast && hazard.area->touches(feet, 0) && feels(hazard)) {
      worst = std::max(hazard.damage, worst.value_or(hazard.damage));
    }
  }
  return worst.value_or(0);
}

void burn(const Battlefield& field, Scene::TargetState& target, float damage) {
  (damage < 0 ? target.healed : target.burnt) += std::abs(damage);
  // A director takes it for as many hits as touches that would do as much.
  if (constexpr float most_stress = 1e6F; damage > 0) {
    require(field.world.report_target_stress(target.handle, std::min(damage, most_stress)));
  }
}

uint32_t land(const Battlefield& field, const Scene::Hazard& blast) {
  std::vector<uint32_t> victims;
  for (const Scene::Body& enemy : field.scene.enemies) {
    if (blast.area->touches(enemy.position, enemy.radius) && is_felt_by(field, blast, enemy)) {
      victims.push_back(enemy.number);
    }
  }
  if (blast.thrower != Scene::nobody) {
    field.make_noise(blast.thrower, blast.area->middle(), blast.loudness);
    return hit_with_weapon(field, blast.thrower, victims, blast.damage);
  }
  for (Scene::TargetState& target : field.scene.targets) {
    if (target.present && blast.area->touches(target.position, target.radius)) {
      burn(field, target, blast.damage);
    }
  }
  std::ignore = field.hurt(victims, blast.damage);
  return 0;
}

}  // namespace

void list_hazards(const Battlefield& field) {
  const std::vector<Scene::Hazard> known = std::exchange(field.scene.hazards, {});
  for (const Ground ground : list_all(field.world, &World::list_grounds)) {
    const auto thrown = std::ranges::find_if(known, [&](const Scene::Hazard& any) {
      return any.thrower != Scene::nobody && is_ground(any, ground);
    });
    if (thrown != known.end()) {
      field.scene.hazards.push_back(*thrown);
    } else if (const WallShape shape = shape_of(field.world, ground); shape.is_hazard()) {
      field.scene.hazards.push_back(hazard_of(field, ground, shape));
    }
  }
}

void throw_blast(const Battlefield& field, size_t target, Vec place, const WeaponSpec& weapon) {
  const Vec3 centre = to_api(field.settings, place);
  WallDef circle;
  circle.shape = BESET_SHAPE_CIRCLE;
  circle.points = &centre;
  circle.point_count = 1;
  circle.radius = std::max(weapon.radius, internal::limits::smallest_length);
  circle.layers = BESET_ALL_LAYERS;
  GroundDef def;
  def.hazard = 1;
  def.lands_in = weapon.lands_in;
  def.damage = weapon.damage;
  Ground ground{};
  require(field.world.add_ground(circle, def, &ground));
  Scene::Hazard& blast =
      field.scene.hazards.emplace_back(hazard_of(field, ground, shape_of(field.world, ground)));
  blast.thrower = static_cast<uint32_t>(target);
  blast.loudness = weapon.loudness;
}

uint32_t play_hazards(const Battlefield& field) {
  Scene& scene = field.scene;
  std::erase_if(scene.hazards, [](const Scene::Hazard& any) { return any.has_landed; });
  uint32_t kills = 0;
  for (const Event& event : field.world.events()) {
    for (Scene::Hazard& blast :
         event.type == BESET_EVENT_BLAST ? scene.hazards : std::span<Scene::Hazard>()) {
      if (is_ground(blast, event.ground)) {
        blast.has_landed = true;
        kills += land(field, blast);
      }
    }
  }
  const float seconds = 1 / field.settings.tick_rate;
  for (Scene::TargetState& target : scene.targets) {
    if (target.present) {
      burn(field, target,
           seconds * damage_at(scene, target.position, [](const Scene::Hazard&) { return true; }));
    }
  }
  for (const Scene::Body& enemy : scene.enemies) {
    const auto feels = [&](const Scene::Hazard& any) { return is_felt_by(field, any, enemy); };
    if (const float damage = damage_at(scene, enemy.position, feels); damage != 0) {
      std::ignore = field.hurt({&enemy.number, 1}, seconds * damage);
    }
  }
  return kills;
}

uint32_t hit_with_weapon(const Battlefield& field, size_t target, std::span<const uint32_t> victims,
                         float damage) {
  const uint32_t kills = field.hurt(victims, damage);
  if (const Scene::TargetState& bearer = field.scene.targets[target]; bearer.present) {
    require(field.world.alert(field.roster.living(victims, field.world), bearer.handle));
  }
  return kills;
}

}  // namespace beset::lab
