// The part of a 2D world that a patch of ground covers. It outlasts the patch.
#pragma once

#include "core/queries/wall_shapes.h"

namespace beset::lab {

class Area {
 public:
  // `floor_gap` is 0 off a surface.
  Area(const WallShape& shape, float floor_gap);

  // Whether any of a body is in it, on its storey. The radius may be 0.
  [[nodiscard]] bool touches(Vec feet, float radius) const;

  [[nodiscard]] Vec middle() const { return box_.middle(); }
  [[nodiscard]] const std::vector<Outline>& outlines() const { return outlines_; }

 private:
  std::vector<Outline> outlines_;
  std::optional<internal::Ball> circle_;  // which an outline only comes near
  Box box_;
  float height_margin_;
};

// A world's hazards and blasts, for finding places clear of them.
class HazardAreas {
 public:
  explicit HazardAreas(const World& world);

  [[nodiscard]] bool touch(Vec feet, float radius) const {
    return std::ranges::any_of(areas_, [&](const Area& any) { return any.touches(feet, radius); });
  }

 private:
  std::vector<Area> areas_;
};

}  // namespace beset::lab
