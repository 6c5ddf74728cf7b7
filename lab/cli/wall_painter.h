// A 2D world's floor, walls and obstacles, seen from above.
#pragma once

#include "cli/canvas.h"
#include "cli/solids.h"
#include "cli/view.h"

namespace beset::lab {

struct WallShape {
  WallDef def;
  std::vector<Vec> points;
};
std::vector<WallShape> shapes_of(const World& world);

// Of all the walls, if there are any.
std::optional<Box> wall_extent(const World& world);

void paint_walls(Canvas& canvas, const View& view, const World& world);
void paint_obstacles(Canvas& canvas, const View& view, const std::vector<ShownSolid>& solids);

}  // namespace beset::lab
