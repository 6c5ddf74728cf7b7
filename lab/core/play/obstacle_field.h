// Places a scenario's obstacles, and moves them as a game's physics would.
#pragma once

#include "beset/levels.h"
#include "core/scenario/scenario.h"

namespace beset::lab {

class ObstacleField {
 public:
  ObstacleField() = default;
  // `meshes` holds each of the scenario's. Throws BadInput.
  ObstacleField(const Scenario& scenario, std::span<const beset_level* const> meshes, World& world);

  // Before each step. Debris that the last one bumped is knocked away.
  void move(World& world);

  // Whether it stands in the same place on every tick, and for every seed.
  [[nodiscard]] bool is_fixed(Obstacle obstacle) const {
    return obstacle.slot >= obstacles_.size() || obstacles_[obstacle.slot].is_fixed;
  }

 private:
  struct MovingObstacle {
    internal::Quat rotation;
    Vec position;
    Vec velocity;
    internal::Quat spin;           // in one tick
    std::optional<Region> region;  // which it bounces about in
    bool loose = false;
    bool is_fixed = true;  // as a level's own mesh is
  };

  void knock_debris(const World& world);

  WorldDef settings_;
  std::vector<MovingObstacle> obstacles_;  // by slot
  std::vector<Obstacle> moving_;
};

}  // namespace beset::lab
