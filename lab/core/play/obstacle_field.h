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

 private:
  struct MovingObstacle {
    internal::Quat rotation;
    Vec position;
    Vec velocity;
    internal::Quat spin;           // in one tick
    std::optional<Region> region;  // which it bounces about in
    bool loose = false;
  };

  void knock_debris(const World& world);

  WorldDef settings_;
  std::vector<MovingObstacle> obstacles_;  // by slot
  std::vector<Obstacle> moving_;
};

}  // namespace beset::lab
