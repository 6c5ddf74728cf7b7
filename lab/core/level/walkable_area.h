// Where a body can stand in a bounded 2D world.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

class WalkableArea {
 public:
  // It looks at places `step` apart.
  WalkableArea(const World& world, float step);

  [[nodiscard]] float radius() const { return 0.6F * step_; }
  // Those that can be walked to from about there, nearest first, up to a large room's worth.
  [[nodiscard]] std::vector<Vec> reachable_from(Vec point) const;
  // The same round the place nearest the middle, of those in about the largest region.
  [[nodiscard]] std::vector<Vec> largest() const;

 private:
  [[nodiscard]] bool is_free(Vec place) const;

  const World& world_;
  WorldDef settings_;
  Box bounds_;
  float step_;
};

// As a TOML list: a few places, spread over the farther half of those.
std::string far_places(const std::vector<Vec>& floor);

}  // namespace beset::lab
