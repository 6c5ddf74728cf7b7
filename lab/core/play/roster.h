// Every enemy that a run has had. One that respawns comes back under a new number.
#pragma once

#include <map>

#include "core/play/scene.h"

namespace beset::lab {

class Roster {
 public:
  Roster() = default;
  // Spawns the first of them. Throws BadInput.
  Roster(const Scenario& scenario, World& world);

  [[nodiscard]] Enemy enemy(uint32_t number) const { return members_[number].enemy; }
  [[nodiscard]] uint32_t number_of(Enemy enemy) const { return numbers_[enemy.slot]; }

  // Those that the last step made. They do not respawn.
  void enrol_waves(const World& world);
  // Passes over any that have already gone. Returns how many died.
  uint32_t kill(std::span<const uint32_t> numbers, const Scenario& scenario, World& world);
  void respawn_those_due(const Scenario& scenario, const Scene& scene, World& world);

 private:
  struct Member {
    Enemy enemy;
    std::optional<uint32_t> spawn;
    uint32_t index;  // among that spawn's
  };

  void enrol(const Member& member);

  std::vector<Member> members_;
  std::vector<uint32_t> numbers_;       // by slot
  std::multimap<double, Member> dead_;  // by the tick of their return
};

}  // namespace beset::lab
