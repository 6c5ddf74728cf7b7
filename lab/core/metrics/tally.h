// The sums that a run's figures are made of. Those of ticks add up to those of any span of time.
#pragma once

#include <cstdint>
#include <vector>

#include "core/metrics/mean.h"

namespace beset::lab {

struct Tally {
  struct Shape {
    void add(const Shape& other);

    Mean cover, blast, line;
  };

  void add(const Tally& other);

  uint64_t player_ticks = 0;
  uint64_t hits = 0;
  uint64_t kills = 0;
  uint64_t deaths = 0;
  uint64_t spawned = 0;
  double hazard_damage = 0;
  std::vector<double> damage_by_kind;
  Mean alive;
  Mean asked, pressure, holding;  // over the ticks of the players that a director has
  Shape shape;
};

}  // namespace beset::lab
