// One moment of a run: all that metrics, traces and pictures look at.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

struct Scene {
  static constexpr uint32_t nobody = UINT32_MAX;

  struct Body {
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
  };

  struct TargetState {
    [[nodiscard]] bool is_playing() const { return present && is_player; }

    Vec position;
    float radius = 0;
    bool present = false;
    bool is_player = false;
    bool active = true;
    bool in_reach = false;  // whether it is a player within the reach of an enemy that hunts it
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
};

}  // namespace beset::lab
