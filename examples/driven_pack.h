// Beset steers a pack of wolves, and DetourCrowd moves them over a navmesh that Beset never sees.
#pragma once

#include <DetourCrowd.h>

#include <array>
#include <beset/beset.hpp>
#include <cmath>
#include <stdexcept>
#include <string>
#include <vector>

namespace example {

inline void must(bool succeeded, const char* message = "Detour failed") {
  if (!succeeded) throw std::runtime_error(message);
}

inline void must(const beset::Status& status) { must(static_cast<bool>(status), status.message()); }

inline beset::Vec3 between(const beset::Vec3& from, const beset::Vec3& to, float share) {
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
          std::lerp(from.z, to.z, share)};
}

struct Wolf {
  beset::Vec3 position, velocity, wanted, goal;
  int32_t sees;
  beset_flags flags;
  bool follows_a_path;
};

class DrivenPack {
 public:
  // `steer` is as in a world file.
  DrivenPack(dtNavMesh& mesh, float radius, const std::string& steer,
             const std::vector<beset::Vec3>& places, const beset::Vec3& player, uint64_t seed)
      : wolves(places.size()), enemies_(places.size()) {
    beset::WorldDef settings;
    settings.plane = BESET_PLANE_XZ;
    settings.floor_gap = floor_gap;
    settings.seed = seed;
    must(world_.load("format = 1\n[enemy.wolf]\ndriven = true\nradius = " + std::to_string(radius) +
                         "\nsteer = " + steer,
                     "wolves", settings));
    must(world_.spawn(0, places, enemies_.data()));
    beset::TargetDef def;
    def.position = player;
    def.radius = radius;
    beset::Target target{};
    must(world_.add_target(def, &target));

    must(crowd_.init(static_cast<int>(places.size()), radius, &mesh));
    dtCrowdAgentParams body{};
    body.radius = radius;
    body.height = 2;
    body.maxSpeed = 3;
    body.maxAcceleration = 30;
    body.collisionQueryRange = 4 * radius;
    for (const beset::Vec3& place : places) must(crowd_.addAgent(&place.x, &body) >= 0);
    query().findNearestPoly(&player.x, crowd_.getQueryExtents(), crowd_.getFilter(0),
                            &player_.polygon, &player_.point.x);
    must(player_.polygon != 0, "the player is off the navmesh");
  }

  void tick() {
    tell_beset();
    must(world_.step());
    tell_the_crowd();
    crowd_.update(1.0F / 60, nullptr);
  }

  std::vector<Wolf> wolves;

 private:
  static constexpr float floor_gap = 2;
  static constexpr float slack = 0.05F;  // between two points that count as one

  struct Place {
    dtPolyRef polygon;
    beset::Vec3 point;
  };

  void tell_beset() {
    for (int i = 0; Wolf & wolf : wolves) {
      const float* velocity = crowd_.getAgent(i)->vel;
      wolf.position = place_of(i).point;
      wolf.velocity = {velocity[0], velocity[1], velocity[2]};
      wolf.sees = can_go_straight(i++, player_) ? 1 : 0;
    }
    beset::DriveDef def = of_all();
    def.positions = {&wolves[0].position, sizeof(Wolf)};
    def.velocities = {&wolves[0].velocity, sizeof(Wolf)};
    def.sights = {&wolves[0].sees, sizeof(Wolf)};
    must(world_.drive(def));
  }

  // In the open it does as Beset wants. Elsewhere it takes Detour's path to Beset's goal.
  void tell_the_crowd() {
    beset::ReadDef read;
    read.only = enemies_.data();
    read.capacity = static_cast<uint32_t>(wolves.size());
    read.wanted_velocities = {&wolves[0].wanted, sizeof(Wolf)};
    read.goals = {&wolves[0].goal, sizeof(Wolf)};
    read.flags = {&wolves[0].flags, sizeof(Wolf)};
    must(world_.read(read));
    for (int i = 0; Wolf & wolf : wolves) {
      const Place goal = place_for(wolf.goal);
      wolf.goal = goal.point;
      const bool is_in_the_open =
          wolf.sees != 0 && can_go_straight(i, goal) && !heads_for_a_wall(i, wolf);
      if (is_in_the_open) {
        must(crowd_.requestMoveVelocity(i, &wolf.wanted.x));
      } else if (!wolf.follows_a_path || (wolf.flags & BESET_FLAG_NEW_GOAL) != 0) {
        must(crowd_.requestMoveTarget(i, goal.polygon, &goal.point.x));
      }
      wolf.follows_a_path = !is_in_the_open;
      ++i;
    }
    // Or they would press on for the goals that they cannot reach.
    beset::DriveDef def = of_all();
    def.goals = {&wolves[0].goal, sizeof(Wolf)};
    must(world_.drive(def));
  }

  // Beset's goal may be in a wall, behind one, or over another storey, and so may the nearest point
  // to it. A walk out from the player ends in the player's sight.
  [[nodiscard]] Place place_for(const beset::Vec3& goal) const {
    Place place = walk(player_, goal);
    // Far up a ramp, Beset would take the wolf to be on another floor, and call it back.
    while (std::abs(place.point.y - player_.point.y) > floor_gap / 2) {
      place = walk(player_, between(player_.point, place.point, 0.75F));
    }
    return place;
  }

  // Where a straight walk over the navmesh ends: at `to`, seen from above, or short of a wall.
  [[nodiscard]] Place walk(const Place& from, beset::Vec3 to) const {
    std::array<dtPolyRef, 256> path{};
    dtRaycastHit hit{};
    hit.path = path.data();
    hit.maxPath = path.size();
    query().raycast(from.polygon, &from.point.x, &to.x, crowd_.getFilter(0), 0, &hit);
    if (hit.t < 1) {
      // From the very edge, a line back to `from` could count as blocked.
      to = between(from.point, to, 0.95F * hit.t);
      query().raycast(from.polygon, &from.point.x, &to.x, crowd_.getFilter(0), 0, &hit);
    }
    if (hit.pathCount == 0) return from;
    Place end{hit.path[hit.pathCount - 1], to};
    query().closestPointOnPoly(end.polygon, &to.x, &end.point.x, nullptr);
    return end;
  }

  // Detour's rays ignore height, so the walk must end on the same storey too.
  [[nodiscard]] bool can_go_straight(int index, const Place& to) {
    const auto [x, y, z] = walk(place_of(index), to.point).point;
    return std::hypot(x - to.point.x, y - to.point.y, z - to.point.z) < slack;
  }

  // A wanted velocity may curve round the player, and knows nothing of the walls.
  [[nodiscard]] bool heads_for_a_wall(int index, const Wolf& wolf) {
    constexpr float seconds = 0.2F;
    const beset::Vec3 ahead{wolf.position.x + wolf.wanted.x * seconds, wolf.position.y,
                            wolf.position.z + wolf.wanted.z * seconds};
    const beset::Vec3 end = walk(place_of(index), ahead).point;
    return std::hypot(end.x - ahead.x, end.z - ahead.z) > slack;
  }

  [[nodiscard]] Place place_of(int index) {
    const dtCrowdAgent& agent = *crowd_.getAgent(index);
    return {agent.corridor.getFirstPoly(), {agent.npos[0], agent.npos[1], agent.npos[2]}};
  }

  [[nodiscard]] beset::DriveDef of_all() const {
    beset::DriveDef def;
    def.count = static_cast<uint32_t>(enemies_.size());
    def.enemies = enemies_.data();
    return def;
  }

  [[nodiscard]] const dtNavMeshQuery& query() const { return *crowd_.getNavMeshQuery(); }

  beset::World world_;
  dtCrowd crowd_;
  std::vector<beset::Enemy> enemies_;
  Place player_{};
};

}  // namespace example
