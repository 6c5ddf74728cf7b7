#include "core/play/roster.h"

#include "core/play/spawning.h"

namespace beset::lab {

Roster::Roster(const Scenario& scenario, World& world) : numbers_(scenario.settings.capacity) {
  const std::vector<Enemy> enemies = spawn_all(scenario, world);
  for (uint32_t spawn = 0; spawn < scenario.spawns.size(); ++spawn) {
    for (uint32_t index = 0; index < scenario.spawns[spawn].count; ++index) {
      enrol({enemies[members_.size()], spawn, index});
    }
  }
}

void Roster::enrol(const Member& member) {
  numbers_[member.enemy.slot] = static_cast<uint32_t>(members_.size());
  members_.push_back(member);
}

void Roster::enrol_waves(const World& world) {
  for (const Event& event : world.events()) {
    if (event.type == BESET_EVENT_SPAWN) {
      enrol({event.enemy, std::nullopt, 0});
    }
  }
}

uint32_t Roster::kill(std::span<const uint32_t> numbers, const Scenario& scenario, World& world) {
  std::vector<Enemy> victims;
  for (const uint32_t number : numbers) {
    if (const Member& member = members_[number];
        beset_enemy_alive(world.handle(), member.enemy) != 0) {
      const double wait =
          member.spawn ? scenario.spawns[*member.spawn].respawn : internal::infinity;
      if (std::isfinite(wait)) {
        dead_.emplace(
            static_cast<double>(world.tick()) + std::round(wait * scenario.settings.tick_rate),
            member);
      }
      victims.push_back(member.enemy);
    }
  }
  require(world.remove(victims));
  return static_cast<uint32_t>(victims.size());
}

void Roster::respawn_those_due(const Scenario& scenario, const Scene& scene, World& world) {
  while (!dead_.empty() && dead_.begin()->first <= static_cast<double>(world.tick()) &&
         world.enemy_count() < numbers_.size()) {
    Member member = dead_.extract(dead_.begin()).mapped();
    member.enemy = respawn_one(scenario, scenario.spawns[member.spawn.value_or(0)], member.index,
                               static_cast<uint32_t>(members_.size()), scene, world);
    enrol(member);
  }
}

}  // namespace beset::lab
