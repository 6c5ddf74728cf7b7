// A world's walls, in the lab's axes.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

struct WallShape {
  WallDef def;
  std::vector<Vec> points;
  GroundDef footing;  // of ground
};

std::vector<WallShape> shapes_of(const World& world);
std::vector<WallShape> grounds_of(const World& world);

Vec tile_corner(const WallShape& grid, uint32_t column, uint32_t row);
// A box itself, or the runs of solid tiles along each row of a grid.
std::vector<Box> boxes_of(const WallShape& wall);

}  // namespace beset::lab
