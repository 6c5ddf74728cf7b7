#include "detour_level.h"

namespace beset::bench {

namespace {

constexpr int ticks_between_paths = 60;
// The crowd sizes its grid by the largest radius that it is told of. With bodies of 0.3, this is
// faster than their own.
constexpr float grid_radius = 1;
// How far from a player its polygon is looked for.
constexpr Vec near_player{2, 1.5F, 2};

}  // namespace

DetourLevel::DetourLevel(Navmesh& navmesh, std::span<const Vec> places, float radius, float speed,
                         std::vector<std::vector<Vec>> run)
    : run_(std::move(run)) {
  const dtCrowdAgentParams params = separating_agent(radius, speed);
  if (!crowd_.init(static_cast<int>(places.size()), std::max(radius, grid_radius),
                   &navmesh.detour())) {
    throw std::runtime_error("DetourCrowd could not be set up");
  }
  for (const Vec place : places) {
    crowd_.addAgent(&place.x, &params);
  }
}

void DetourLevel::step(size_t tick) {
  for (int index = static_cast<int>(tick) % ticks_between_paths; index < count();
       index += ticks_between_paths) {
    const dtCrowdAgent& agent = *crowd_.getAgent(index);
    // To ask again before its path has come would send it to the back of the queue.
    if (agent.targetState == DT_CROWDAGENT_TARGET_WAITING_FOR_QUEUE ||
        agent.targetState == DT_CROWDAGENT_TARGET_WAITING_FOR_PATH) {
      continue;
    }
    const Vec goal = std::ranges::min(run_[tick], {}, [&](Vec player) {
      return length_squared(player - Vec{agent.npos[0], agent.npos[1], agent.npos[2]});
    });
    std::array<float, 3> nearest{};
    dtPolyRef polygon = 0;
    crowd_.getNavMeshQuery()->findNearestPoly(&goal.x, &near_player.x, crowd_.getFilter(0),
                                              &polygon, nearest.data());
    crowd_.requestMoveTarget(index, polygon, nearest.data());
  }
  crowd_.update(level_tick_seconds, nullptr);
}

double DetourLevel::mean_pace() {
  double total = 0;
  for (int index = 0; index < count(); ++index) {
    const dtCrowdAgent& agent = *crowd_.getAgent(index);
    total += length(Vec{agent.vel[0], agent.vel[2]}) / agent.params.maxSpeed;
  }
  return total / count();
}

}  // namespace beset::bench
