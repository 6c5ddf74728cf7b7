// A 2D world's floor, walls and obstacles, seen from above.
#pragma once

#include "cli/canvas.h"
#include "cli/solids.h"
#include "cli/view.h"
#include "core/wall_shapes.h"

namespace beset::lab {

// Of all the walls, if there are any.
std::optional<Box> wall_extent(const World& world);

void paint_walls(Canvas& canvas, const View& view, const World& world);
void paint_obstacles(Canvas& canvas, const View& view, const std::vector<ShownSolid>& solids);

}  // namespace beset::lab
