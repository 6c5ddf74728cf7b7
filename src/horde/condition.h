// What has been done to an enemy, and what passes between it and an engine that moves it. Both are
// kept by slot, and only in a world that needs them.
#pragma once

#include <array>
#include <optional>

#include "math/vec.h"

namespace beset::internal {

// A count of ticks that never runs out.
inline constexpr uint32_t for_ever = UINT32_MAX;

struct Slow {
  float factor = 1;
  uint32_t ticks = 0;
};

struct Condition {
  Vec knock;  // a velocity
  std::array<Slow, 4> slows{};
  uint32_t stun_ticks = 0;
  uint32_t fear_ticks = 0;
  std::optional<Vec> threat;  // or it runs from its target
  uint32_t came_from = 0;     // the last state that it was in without tokens
  uint64_t served = 0;        // the tick on which it was last granted some
};

struct Reins {
  Vec route;
  Vec correction;  // of its goal
  Vec written;     // the position that its velocity is worked out from
  std::optional<uint64_t> written_on;

  Vec wanted;
  Vec goal;
  float goal_height = 0;
  bool has_goal = false;       // a behaviour has given it one in this tick
  std::optional<Vec> flagged;  // its goal, when that was last flagged as new
};

}  // namespace beset::internal
