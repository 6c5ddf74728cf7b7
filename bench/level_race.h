// Times Beset on a level, in turns with DetourCrowd there and with the peers that set the unit.
#pragma once

#include "detour_level.h"

namespace beset::bench {

inline constexpr size_t level_ticks = 600;  // of which the second half are timed
inline constexpr size_t most_detour_agents = 2000;

struct Racer {
  std::string name;
  size_t enemies;
  std::function<void(size_t tick)> step;
};

// Prints what each cost. `detour` is a peer on the same level, if there is one.
void race(std::vector<Racer> racers, bool with_peers, DetourLevel* detour = nullptr);

}  // namespace beset::bench
