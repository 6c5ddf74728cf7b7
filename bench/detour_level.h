// DetourCrowd on a navmesh of a tile level, with paths to the nearest player.
#pragma once

#include <DetourCrowd.h>

#include "core/queries/wall_shapes.h"
#include "crowd.h"

namespace beset::bench {

// With no avoidance, and separation only.
dtCrowdAgentParams separating_agent(float radius, float speed);

class DetourLevel {
 public:
  // It has one navmesh, so every agent's radius is that of the first.
  DetourLevel(const lab::WallShape& tiles, std::span<const Scene::Body> enemies,
              float tick_seconds);

  void step(std::span<const Vec> players);
  // Of the agents, from their top speed.
  [[nodiscard]] double mean_pace();

 private:
  dtNavMesh mesh_;
  dtCrowd crowd_;
  int count_ = 0;
  int tick_ = 0;
  float tick_seconds_;
};

}  // namespace beset::bench
