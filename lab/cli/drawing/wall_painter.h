// A 2D world's floor, walls and obstacles, seen from above.
#pragma once

#include "cli/drawing/canvas.h"
#include "core/queries/wall_shapes.h"
#include "drawing/solids.h"
#include "drawing/view.h"

namespace beset::lab {

// Of all the walls, if there are any.
std::optional<Box> wall_extent(const World& world);

void paint_walls(Canvas& canvas, const View& view, const World& world);
void paint_obstacles(Canvas& canvas, const View& view, const std::vector<ShownSolid>& solids);

}  // namespace beset::lab
