// A few enemies of one size after a standing player, in a random room or dungeon.
#pragma once

#include <cstdint>
#include <string>

#include "support/tile_plan.h"

namespace beset::test {

struct ChaseResult {
  bool all_arrived = false;
  float seconds = 0;
  float walk_seconds = 0;  // that the farthest would take alone, along rows and columns of tiles
  std::string scenario;    // for `beset run`
};

// It ends when every enemy touches the player, or stands in a pile that does, or after
// `most_seconds`.
ChaseResult play_random_chase(Layout layout, const std::string& steer, uint64_t seed,
                              float most_seconds);

}  // namespace beset::test
