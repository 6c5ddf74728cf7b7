// What a designer should learn from a comparison.
#pragma once

#include "core/comparison/comparison.h"

namespace beset::lab {

struct PlayerRuns {
  std::string player;
  std::span<const Figures> runs;
};

// One sentence. It is about survival if the players have health, and otherwise about hits.
std::string verdict(const std::string& horde, std::span<const PlayerRuns> results);

}  // namespace beset::lab
