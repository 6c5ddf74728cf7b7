// The players' side of a fight: their weapons, their noises and their health.
#pragma once

#include "core/play/battlefield.h"
#include "core/play/hit_counter.h"
#include "core/play/weapon.h"

namespace beset::lab {

class Combat {
 public:
  explicit Combat(const Scenario& scenario);

  // Of a target that joins later, and does not fight.
  void add_bystander() { fighters_.emplace_back(); }
  void count_kills(uint32_t killed) { kills_ += killed; }

  [[nodiscard]] bool has_weapons() const { return has_weapons_; }
  [[nodiscard]] bool has_health() const { return has_health_; }

  // Before a step: fires every weapon that is ready and has something to hit.
  void fire_weapons(const Battlefield& field);
  void fire(const Battlefield& field, size_t target, const WeaponSpec& weapon,
            const ShotResult& result);
  // Likewise: footsteps, and the noises that are due.
  void make_noises(const Battlefield& field);
  // After it.
  void take_hits(const Scene& scene);

  [[nodiscard]] uint64_t kills() const { return kills_; }
  [[nodiscard]] std::optional<double> health(size_t target) const {
    return fighters_[target].health;
  }
  [[nodiscard]] bool has_fallen(size_t target) const { return health(target) == 0.0; }
  [[nodiscard]] bool all_have_fallen() const { return has_health_ && standing_ == 0; }
  // The mean ticks in the world, of the players that have health.
  [[nodiscard]] std::optional<double> ticks_survived() const;
  // The share of those that have fallen.
  [[nodiscard]] std::optional<double> fallen_share() const;

 private:
  struct Fighter {
    std::optional<double> health;
    double full_health = 0;
    double reloaded = 0;  // a tick, as is the next
    double next_footstep = 0;
    uint64_t ticks_alive = 0;
  };

  HitCounter hits_;
  std::vector<Fighter> fighters_;  // by target
  bool has_weapons_ = false;
  bool has_health_ = false;
  size_t standing_ = 0;
  uint64_t kills_ = 0;
};

}  // namespace beset::lab
