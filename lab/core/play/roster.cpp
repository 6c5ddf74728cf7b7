#include "core/play/roster.h"

#include "core/play/spawning.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

Kind kind_of_enemy(Enemy enemy, const World& world) {
  Kind kind = 0;
  ReadDef read;
  read.capacity = 1;
  read.only = &enemy;
  read.kinds.data = &kind;
  require(world.read(read));
  return kind;
}

// A world that is full of other tags has no use for this one.
void tag_wounded(Enemy enemy, bool is_wounded, World& world) {
  if (const Status status = world.set_tag({&enemy, 1}, "wounded", is_wounded);
      status.code() != BESET_LIMIT_REACHED) {
    require(status);
  }
}

}  // namespace

double health_after(double health, double full, double damage) {
  constexpr double rounding = 1e-5;
  const double left = health - damage;
  if (damage > 0 && left < rounding * std::min(full, 100 * damage)) {
    return 0;
  }
  return damage < 0 && left > full * (1 - rounding) ? full : left;
}

Roster::Roster(const Scenario& scenario, World& world) : numbers_(scenario.settings.capacity) {
  const std::vector<Enemy> enemies = spawn_all(scenario, world);
  for (uint32_t spawn = 0; spawn < scenario.spawns.size(); ++spawn) {
    for (uint32_t index = 0; index < scenario.spawns[spawn].count; ++index) {
      enrol_spawned({enemies[members_.size()], spawn, index}, scenario, world);
    }
  }
}

void Roster::enrol(const Member& member) {
  numbers_[member.enemy.slot] = static_cast<uint32_t>(members_.size());
  members_.push_back(member);
}

void Roster::enrol_spawned(Member member, const Scenario& scenario, World& world) {
  const SpawnSpec& spec = scenario.spawns[member.spawn.value_or(0)];
  const float full = spec.health ? kind_of(world, spec.kind).health : 0;
  member.wounds = spec.health && *spec.health < full ? full - *spec.health : 0;
  if (member.wounds > 0) {
    tag_wounded(member.enemy, true, world);
  }
  enrol(member);
}

void Roster::enrol_waves(const World& world) {
  arrivals_.clear();
  for (const Event& event : world.events()) {
    if (event.type == BESET_EVENT_SPAWN) {
      enrol({event.enemy, std::nullopt, 0});
      // It may have left within the same step.
      if (beset_enemy_alive(world.handle(), event.enemy) != 0) {
        arrivals_.push_back(kind_of_enemy(event.enemy, world));
      }
    }
  }
}

std::vector<Enemy> Roster::living(std::span<const uint32_t> numbers, const World& world) const {
  std::vector<Enemy> enemies;
  for (const uint32_t number : numbers) {
    if (beset_enemy_alive(world.handle(), enemy(number)) != 0) {
      enemies.push_back(enemy(number));
    }
  }
  return enemies;
}

uint32_t Roster::hurt(std::span<const uint32_t> numbers, float damage, const Scenario& scenario,
                      World& world) {
  std::vector<Enemy> victims;
  for (const Enemy enemy : living(numbers, world)) {
    Member& member = members_[number_of(enemy)];
    const double full = kind_of(world, kind_of_enemy(enemy, world)).health;
    const double left = health_after(full - member.wounds, full, damage);
    if (left > 0) {
      member.wounds = left < full ? full - left : 0;
      tag_wounded(enemy, member.wounds > 0, world);
      continue;
    }
    const double wait = member.spawn ? scenario.spawns[*member.spawn].respawn : internal::infinity;
    if (std::isfinite(wait)) {
      dead_.emplace(
          static_cast<double>(world.tick()) + std::round(wait * scenario.settings.tick_rate),
          member);
    }
    victims.push_back(enemy);
  }
  require(world.remove(victims));
  deaths_ += victims.size();
  return static_cast<uint32_t>(victims.size());
}

void Roster::respawn_those_due(const Scenario& scenario, const Scene& scene, World& world) {
  while (!dead_.empty() && dead_.begin()->first <= static_cast<double>(world.tick()) &&
         world.enemy_count() < numbers_.size()) {
    Member member = dead_.extract(dead_.begin()).mapped();
    member.enemy = respawn_one(scenario, scenario.spawns[member.spawn.value_or(0)], member.index,
                               static_cast<uint32_t>(members_.size()), scene, world);
    enrol_spawned(member, scenario, world);
  }
}

}  // namespace beset::lab
