#include "detour_level.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace beset::bench {

namespace {

constexpr int ticks_between_paths = 60;

void insist(bool succeeded) {
  if (!succeeded) {
    throw std::runtime_error("the level's navmesh could not be built");
  }
}

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

// Two cells a tile, and one of them kept clear of the walls.
Owned<rcPolyMesh> polygons_of(const beset_wall_def& tiles) {
  rcContext context(false);
  const Owned<rcHeightfield> heights(rcAllocHeightfield(), rcFreeHeightField);
  const Owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  const std::array low{0.0F, -1.0F, 0.0F};
  const std::array high{static_cast<float>(tiles.columns), 9.0F, static_cast<float>(tiles.rows)};
  insist(rcCreateHeightfield(&context, *heights, static_cast<int>(2 * tiles.columns),
                             static_cast<int>(2 * tiles.rows), low.data(), high.data(), 0.5F, 1));
  for (uint32_t y = 0; y < 2 * tiles.rows; ++y) {
    for (uint32_t x = 0; x < 2 * tiles.columns; ++x) {
      insist(tiles.tiles[size_t{y / 2} * tiles.columns + x / 2] != 0 ||
             rcAddSpan(&context, *heights, static_cast<int>(x), static_cast<int>(y), 0, 1,
                       RC_WALKABLE_AREA, 1));
    }
  }
  insist(rcBuildCompactHeightfield(&context, 2, 1, *heights, *compact) &&
         rcErodeWalkableArea(&context, 1, *compact) && rcBuildDistanceField(&context, *compact) &&
         rcBuildRegions(&context, *compact, 0, 8, 400) &&
         rcBuildContours(&context, *compact, 1.3F, 48, *contours) &&
         rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
  std::fill_n(polygons->flags, polygons->npolys, 1);
  return polygons;
}

void build_navmesh(const rcPolyMesh& polygons, dtNavMesh& mesh) {
  dtNavMeshCreateParams params{};
  params.verts = polygons.verts;
  params.vertCount = polygons.nverts;
  params.polys = polygons.polys;
  params.polyFlags = polygons.flags;
  params.polyAreas = polygons.areas;
  params.polyCount = polygons.npolys;
  params.nvp = polygons.nvp;
  std::copy_n(polygons.bmin, 3, params.bmin);
  std::copy_n(polygons.bmax, 3, params.bmax);
  params.cs = polygons.cs;
  params.walkableHeight = params.walkableClimb = params.ch = polygons.ch;
  params.buildBvTree = true;
  unsigned char* data = nullptr;
  int size = 0;
  insist(dtCreateNavMeshData(&params, &data, &size) &&
         dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

}  // namespace

DetourLevel::DetourLevel(const lab::WallShape& tiles, std::span<const Scene::Body> enemies,
                         float tick_seconds)
    : tick_seconds_(tick_seconds) {
  build_navmesh(*polygons_of(tiles.def), mesh_);
  const dtCrowdAgentParams params = separating_agent(enemies[0].radius, enemies[0].top_speed);
  insist(crowd_.init(static_cast<int>(enemies.size()), 1, &mesh_));
  for (const Scene::Body& enemy : enemies) {
    const std::array place{enemy.position.x, 0.0F, enemy.position.y};
    insist(crowd_.addAgent(place.data(), &params) == count_++);
  }
}

void DetourLevel::step(std::span<const Vec> players) {
  for (int index = tick_++ % ticks_between_paths; index < count_; index += ticks_between_paths) {
    const dtCrowdAgent& agent = *crowd_.getAgent(index);
    // To ask again before its path has come would send it to the back of the queue.
    if (agent.targetState == DT_CROWDAGENT_TARGET_WAITING_FOR_QUEUE ||
        agent.targetState == DT_CROWDAGENT_TARGET_WAITING_FOR_PATH) {
      continue;
    }
    const Vec goal = std::ranges::min(players, {}, [&](Vec player) {
      return length_squared(player - Vec{agent.npos[0], agent.npos[2]});
    });
    const std::array place{goal.x, 0.0F, goal.y};
    std::array<float, 3> nearest{};
    dtPolyRef polygon = 0;
    crowd_.getNavMeshQuery()->findNearestPoly(place.data(), crowd_.getQueryExtents(),
                                              crowd_.getFilter(0), &polygon, nearest.data());
    crowd_.requestMoveTarget(index, polygon, nearest.data());
  }
  crowd_.update(tick_seconds_, nullptr);
}

double DetourLevel::mean_pace() {
  double total = 0;
  for (int index = 0; index < count_; ++index) {
    const dtCrowdAgent& agent = *crowd_.getAgent(index);
    total += length(Vec{agent.vel[0], agent.vel[2]}) / agent.params.maxSpeed;
  }
  return total / count_;
}

}  // namespace beset::bench
