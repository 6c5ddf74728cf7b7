// A random roster after one or two players in a random level, held against FloorPlan's account of
// who has a way and how long it is.
#pragma once

#include <functional>
#include <string>

#include "beset/beset.hpp"

namespace beset::test {

// The bodies that would pass a door in a second, in packed lanes at top speed.
float packed_rate(float width, float diameter, float speed);

struct SiegeResult {
  int with_a_way = 0;
  // Of those. One is late if it has not joined a player's pile within 1.5 times its free time from
  // when the players stop, 5 s, and the time that a door needs for those ahead of it. It is stuck
  // if it never does.
  int late = 0;
  int stuck = 0;
  std::string account;  // of the world, and of each that is late
};

SiegeResult play_random_siege(uint64_t seed,
                              const std::function<void(World&)>& after_each_tick = {});
// The same in a StoreyPlan.
SiegeResult play_siege_with_storeys(uint64_t seed,
                                    const std::function<void(World&)>& after_each_tick = {});

}  // namespace beset::test
