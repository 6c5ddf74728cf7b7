// Where a shooter can go and have a clear shot, among walls.
#pragma once

#include "nav/nav_query.h"

namespace beset::internal {

// Where a target will be after so long, unless a wall is in its way.
Spot foreseen(const NavQuery& level, const Targets& targets, uint32_t target, float seconds);

struct Shooter {
  const NavQuery& level;
  NavView nav;  // from where it stands
  float tallness;
  Spot target;
  float nearest;  // between centres
  float farthest;
  beset_simd simd;

  [[nodiscard]] bool has_shot() const {
    return level.is_in_sight(nav.spot(), tallness, target, simd);
  }
  // Whether it can go straight there, and shoot from there. In a 2D world.
  [[nodiscard]] bool can_shoot_from(Vec place) const;
  [[nodiscard]] bool is_in_band(Vec place) const;
  // One of the nearest such places in its band, on its `side` if both will do.
  [[nodiscard]] std::optional<Vec> find_place(float side) const;
};

}  // namespace beset::internal
