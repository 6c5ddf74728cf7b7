// Every enemy that a run has had. One that respawns comes back under a new number.
#pragma once

#include <map>

#include "core/play/scene.h"

namespace beset::lab {

// Between 0 and `full`. Ten blows of a tenth come to 0, however they round.
double health_after(double health, double full, double damage);

class Roster {
 public:
  Roster() = default;
  // Spawns the first of them. Throws BadInput.
  Roster(const Scenario& scenario, World& world);

  [[nodiscard]] Enemy enemy(uint32_t number) const { return members_[number].enemy; }
  [[nodiscard]] uint32_t number_of(Enemy enemy) const { return numbers_[enemy.slot]; }
  [[nodiscard]] std::vector<Enemy> living(std::span<const uint32_t> numbers,
                                          const World& world) const;
  // The damage that it has taken, less what has been healed.
  [[nodiscard]] double wounds(uint32_t number) const { return members_[number].wounds; }
  [[nodiscard]] uint64_t deaths() const { return deaths_; }
  // The kind of each enemy that waves made in the last step.
  [[nodiscard]] const std::vector<Kind>& arrivals() const { return arrivals_; }

  // Those that the last step made. They do not respawn.
  void enrol_waves(const World& world);
  // Negative damage heals. Those with less than their kind's health have the tag "wounded". It
  // passes over any that have already gone, and returns how many died.
  uint32_t hurt(std::span<const uint32_t> numbers, float damage, const Scenario& scenario,
                World& world);
  void respawn_those_due(const Scenario& scenario, const Scene& scene, World& world);

 private:
  struct Member {
    Enemy enemy;
    std::optional<uint32_t> spawn;
    uint32_t index;  // among that spawn's
    double wounds = 0;
  };

  void enrol(const Member& member);
  void enrol_spawned(Member member, const Scenario& scenario, World& world);

  std::vector<Member> members_;
  std::vector<uint32_t> numbers_;       // by slot
  std::multimap<double, Member> dead_;  // by the tick of their return
  std::vector<Kind> arrivals_;
  uint64_t deaths_ = 0;
};

}  // namespace beset::lab
