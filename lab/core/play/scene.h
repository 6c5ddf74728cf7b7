// One moment of a run: all that metrics, traces and pictures look at.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

// Between the feet of two bodies, for telling whether they touch. On a surface, which has a
// `floor_gap`, it is taken from above, and bodies on different storeys are infinitely far apart.
inline float squared_separation(Vec a, Vec b, float floor_gap) {
  if (floor_gap == 0) {
    return length_squared(a - b);
  }
  return std::abs(a.z - b.z) < floor_gap ? length_squared(planar(a - b)) : internal::infinity;
}
inline float separation(Vec a, Vec b, float floor_gap) {
  return std::sqrt(squared_separation(a, b, floor_gap));
}

// Of a target, and of a kind that gives none.
inline constexpr float height_in_radii = 4;

struct Scene {
  static constexpr uint32_t nobody = UINT32_MAX;

  struct Body {
    [[nodiscard]] Vec middle() const { return position + Vec{0, 0, height / 2}; }

    Vec position;
    float radius = 0;
    Vec facing;
    Kind kind = 0;
    uint32_t hunts = nobody;  // an index into `targets`
    uint32_t number = 0;      // from 0, in the order of spawning
    State state = 0;
    beset_flags flags = 0;
    float top_speed = 0;
    Vec up = {};  // in 3D, and banked
    Vec velocity = {};
    float height = 0;  // on a surface
  };

  struct TargetState {
    [[nodiscard]] bool is_playing() const { return present && is_player; }
    [[nodiscard]] Vec middle() const { return position + Vec{0, 0, height / 2}; }

    Vec position;
    float radius = 0;
    bool present = false;
    bool is_player = false;
    bool active = true;
    bool in_reach = false;  // whether it is a player within the reach of an enemy that hunts it
    float height = 0;       // on a surface
  };

  // All within `radius` of the line between its ends was killed. A blast has both at one point.
  struct Shot {
    uint64_t tick = 0;
    Vec from;
    Vec to;
    float radius = 0;
  };

  // Null for one that has left.
  [[nodiscard]] const Body* find(uint32_t number) const {
    const auto found = std::ranges::lower_bound(enemies, number, {}, &Body::number);
    return found != enemies.end() && found->number == number ? &*found : nullptr;
  }

  uint64_t tick = 0;
  std::vector<Body> enemies;         // in the order they were spawned
  std::vector<TargetState> targets;  // in the order they were written
  std::vector<Shot> shots = {};      // fired in this tick
  float floor_gap = 0;               // on a surface
};

}  // namespace beset::lab
