// A world's walls, in the lab's axes.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

struct WallShape {
  // Or a blast.
  [[nodiscard]] bool is_hazard() const { return footing.hazard != 0 || footing.lands_in > 0; }

  WallDef def;
  std::vector<Vec> points;
  GroundDef footing;  // of ground
};

std::vector<WallShape> shapes_of(const World& world);
std::vector<WallShape> grounds_of(const World& world);
WallShape shape_of(const World& world, Ground ground);

Vec tile_corner(const WallShape& grid, uint32_t column, uint32_t row);
// A box itself, or the runs of solid tiles along each row of a grid.
std::vector<Box> boxes_of(const WallShape& wall);

struct Outline {
  std::vector<Vec> corners;
  bool is_closed;
};
std::vector<Outline> outlines_of(std::span<const WallShape> shapes);

}  // namespace beset::lab
