#include "core/play/attacks.h"

#include <unordered_map>

#include "common/math/segment.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

// A shot that misses flies on, and may hit another.
constexpr float flight_in_ranges = 1.5F;

bool is_of_an_attack(const Event& event) {
  return event.type >= BESET_EVENT_WIND_UP && event.type <= BESET_EVENT_INTERRUPT;
}

void strike_target(Scene::TargetState& target, Scene::Blow blow) {
  if (blow.damage < 0) {
    target.healed -= blow.damage;
  } else if (!target.blow || blow.damage > target.blow->damage) {
    target.blow = blow;
  }
}

void strike_prey(const Battlefield& field, uint32_t number, float damage) {
  std::ignore = field.hurt({&number, 1}, damage);
}

void wind_up(const Battlefield& field, const Event& event, const Scene::Body& attacker) {
  if (const std::optional<AttackDef> attack = attack_of(field.world, attacker.kind, event.state)) {
    const KindDef kind = kind_of(field.world, attacker.kind);
    field.scene.wind_ups.push_back(
        {attacker.number, field.index_of(event.target), event.tick,
         event.tick + static_cast<uint64_t>(
                          std::llround(double{attack->wind_up} * field.settings.tick_rate)),
         range_of_attack(*attack, kind) * (1 + kind.margin), event.shot_speed > 0,
         event.damage < 0});
  }
}

void strike(const Battlefield& field, const Event& event, const Scene::Body& attacker) {
  const uint32_t target = field.index_of(event.target);
  const Scene::Body* prey = field.body_of(event.prey);
  if (target == Scene::nobody && prey == nullptr) {
    return;
  }
  const float height = prey != nullptr ? prey->height : field.scene.targets[target].height;
  const Vec aim = to_lab(field.settings, event.aim) + Vec{0, 0, height / 2};
  if (event.shot_speed == 0) {
    field.scene.strikes.push_back({attacker.middle(), aim, attacker.kind, event.damage < 0});
    if (prey != nullptr) {
      strike_prey(field, prey->number, event.damage);
    } else {
      strike_target(field.scene.targets[target], {attacker.kind, event.damage});
    }
    return;
  }
  const float range =
      range_of_attack(attack_of(field.world, attacker.kind, event.state).value_or(AttackDef()),
                      kind_of(field.world, attacker.kind));
  const Vec way = aim - attacker.middle();
  Scene::Projectile shot{attacker.middle(),
                         normalized_or(way, attacker.facing) * event.shot_speed,
                         flight_in_ranges * std::max(range + attacker.radius, length(way)),
                         {attacker.kind, event.damage},
                         target};
  if (prey != nullptr) {
    shot.prey = prey->number;
    if (event.damage >= 0 && prey->kind != attacker.kind) {
      shot.prey_kind = prey->kind;
    }
  }
  field.scene.projectiles.push_back(shot);
}

// A director sees touches and blows for itself, but only the game knows where a shot ends.
void report_shot(const Battlefield& field, const Scene::TargetState& target, Scene::Blow blow) {
  const std::optional<DirectorDef> director = director_of(field.world);
  if (director && (director->ignores & BESET_CAUSE_ATTACK) == 0 && blow.damage >= 0 &&
      kind_of(field.world, blow.kind).directed != 0) {
    require(field.world.report_target_hit(target.handle));
  }
}

// Whether it hit one, on its way to `end`. A target moves within the tick too.
bool hits_a_target(const Battlefield& field, const Scene::Projectile& shot, Vec end) {
  Scene::TargetState* first = nullptr;
  for (uint32_t index = 0; Scene::TargetState & target : field.scene.targets) {
    const bool is_aimed_at = index++ == shot.target;
    const Vec start = shot.position + target.velocity * (1 / field.settings.tick_rate);
    if (target.present && (target.is_player || is_aimed_at) &&
        gap_between(target, internal::nearest_on_segment(target.middle(), start, end)) <= 0 &&
        (first == nullptr || length(target.middle() - start) < length(first->middle() - start))) {
      first = &target;
    }
  }
  if (first != nullptr) {
    strike_target(*first, shot.blow);
    report_shot(field, *first, shot.blow);
  }
  return first != nullptr;
}

bool hits_prey(const Battlefield& field, const Scene::Projectile& shot, Vec end) {
  const Sweep line{to_api(field.settings, shot.position), to_api(field.settings, end), 0};
  const std::vector<Hit> hits = all_hits([&](const QueryDef& def, uint32_t* count) {
    return field.world.query(def, std::span(&line, 1), count);
  });
  const auto victim = std::ranges::find_if(hits, [&](const Hit& hit) {
    return hit.kind == shot.prey_kind || field.roster.number_of(hit.enemy) == shot.prey;
  });
  if (victim != hits.end()) {
    strike_prey(field, field.roster.number_of(victim->enemy), shot.blow.damage);
  }
  return victim != hits.end();
}

// Returns whether it flies on.
bool fly(const Battlefield& field, Scene::Projectile& shot) {
  const float stride = length(shot.velocity) / field.settings.tick_rate;
  const Vec direction = normalized_or(shot.velocity, {1, 0});
  const float clear = clear_shot(field.world, field.settings, shot.position, direction,
                                 std::min(stride, shot.distance_left));
  const Vec end = shot.position + direction * clear;
  const bool has_hit = (shot.prey == Scene::nobody ? hits_a_target : hits_prey)(field, shot, end);
  shot.position = end;
  shot.distance_left -= clear;
  return !has_hit && clear == stride;
}

}  // namespace

bool has_attacks_to_play(const Scene& scene, const World& world) {
  bool has_any = !scene.wind_ups.empty() || !scene.projectiles.empty();
  for (const Event& event : world.events()) {
    has_any = has_any || is_of_an_attack(event);
  }
  return has_any;
}

void play_attacks(const Battlefield& field) {
  Scene& scene = field.scene;
  std::vector<Scene::Projectile> flying;
  for (Scene::Projectile shot : scene.projectiles) {
    if (fly(field, shot)) {
      flying.push_back(shot);
    }
  }
  scene.projectiles = std::move(flying);
  for (const Event& event : field.world.events()) {
    // Those that kill each other on one tick both strike, so this is not Battlefield::body_of.
    const Scene::Body* attacker =
        is_of_an_attack(event) ? scene.find(field.roster.number_of(event.enemy)) : nullptr;
    if (attacker != nullptr && event.type == BESET_EVENT_WIND_UP) {
      wind_up(field, event, *attacker);
    } else if (attacker != nullptr && event.type == BESET_EVENT_STRIKE) {
      strike(field, event, *attacker);
    }
  }
  // An enemy's last wind-up is the one that its flag speaks of.
  std::unordered_map<uint32_t, uint64_t> latest;
  for (const Scene::WindUp& any : scene.wind_ups) {
    latest[any.attacker] = any.began;
  }
  std::erase_if(scene.wind_ups, [&](const Scene::WindUp& any) {
    const Scene::Body* attacker = field.body_of(field.roster.enemy(any.attacker));
    return attacker == nullptr || (attacker->flags & BESET_FLAG_WINDING_UP) == 0 ||
           any.began != latest[any.attacker];
  });
}

}  // namespace beset::lab
