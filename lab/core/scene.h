// One moment of a run: all that metrics, traces and pictures look at.
#pragma once

#include "core/scenario.h"

namespace beset::lab {

struct Scene {
  static constexpr uint32_t nobody = UINT32_MAX;

  struct Body {
    Vec position;
    float radius = 0;
    Vec facing;
    Kind kind = 0;
    uint32_t hunts = nobody;  // an index into `targets`
  };

  struct Hunted {
    Vec position;
    float radius = 0;
    bool present = false;
    bool is_player = false;
  };

  uint64_t tick = 0;
  std::vector<Body> enemies;    // in the order they were spawned
  std::vector<Hunted> targets;  // in the order they were written
};

}  // namespace beset::lab
