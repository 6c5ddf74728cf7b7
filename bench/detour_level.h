// DetourCrowd on a navmesh, with paths to the nearest player.
#pragma once

#include <DetourCrowd.h>

#include "crowd.h"
#include "navmesh.h"

namespace beset::bench {

inline constexpr float level_tick_seconds = 1.0F / 60;

// With no avoidance, and separation only.
dtCrowdAgentParams separating_agent(float radius, float speed);

class DetourLevel {
 public:
  // `run` is where the players are, by tick. Points have y up.
  DetourLevel(Navmesh& navmesh, std::span<const Vec> places, float radius, float speed,
              std::vector<std::vector<Vec>> run);

  void step(size_t tick);
  [[nodiscard]] int count() const { return crowd_.getAgentCount(); }
  // Of the agents, from their top speed.
  [[nodiscard]] double mean_pace();

 private:
  dtCrowd crowd_;
  std::vector<std::vector<Vec>> run_;
};

}  // namespace beset::bench
