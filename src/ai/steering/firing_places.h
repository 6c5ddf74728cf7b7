// Where a shooter can go and have a clear shot, among walls.
#pragma once

#include "agents/columns/bodies.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "nav/nav_query.h"

namespace beset::internal {

// Where a target will be after so long, unless a wall is in its way.
Spot foreseen(const NavQuery& level, const Targets& targets, uint32_t target, float seconds);

struct Shooter {
  const NavQuery& level;
  const NeighbourGrid& grid;
  const Bodies& bodies;
  uint32_t row;
  NavView nav;  // from where it stands
  float tallness;
  Spot target;  // as it will soon be
  Spot later;
  float nearest;  // between centres
  float farthest;
  beset_simd simd;

  // A shot that the target's next steps would spoil does not count.
  [[nodiscard]] bool has_shot(const Spot& from) const {
    return level.is_in_sight(from, tallness, target, simd) &&
           (later.centre == target.centre || level.is_in_sight(from, tallness, later, simd));
  }
  // Whether it can go straight there, and shoot from there. In a 2D world.
  [[nodiscard]] bool can_shoot_from(Vec place) const;
  // Whether that holds, and the place is in its band, and nobody else stands there.
  [[nodiscard]] bool is_good_place(Vec place) const;
  // One of the nearest such places, on its `side` if both will do. Each `attempt` tries others.
  [[nodiscard]] std::optional<Vec> find_place(float side, uint32_t attempt) const;
};

}  // namespace beset::internal
