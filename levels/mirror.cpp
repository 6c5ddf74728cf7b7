// Level editors count y down the screen, and some engines count it up.
#include <algorithm>

#include "level.h"

namespace beset::internal {

namespace {

void mirror_set(WallSet& set, double top) {
  for (Outline& outline : set.outlines) {
    outline = outline.placed(Affine::moving({0, top}) * Affine::scaling(1, -1));
  }
  for (TileGrid& grid : set.grids) {
    grid.corner.y = top - (grid.corner.y + grid.rows * grid.cell);
    const auto start_of = [&](size_t row) { return grid.solid.data() + row * grid.columns; };
    for (size_t row = 0; row < grid.rows / 2; ++row) {
      std::swap_ranges(start_of(row), start_of(row + 1), start_of(grid.rows - 1 - row));
    }
  }
}

}  // namespace

void mirror_top_to_bottom(beset_level& level) {
  // An infinite map's edges move as it is edited, so only its origin can be kept.
  const double top = level.is_infinite ? 0 : level.edges.low.y + level.edges.high.y;
  const auto turn_over = [&](Extent& box) {
    box = {{box.low.x, top - box.high.y}, {box.high.x, top - box.low.y}};
  };
  turn_over(level.edges);
  for (Marker& marker : level.markers) {
    turn_over(marker.extent);
  }
  mirror_set(level.walls, top);
  mirror_set(level.see_through, top);
  for (auto& [terrain, area] : level.ground) {
    mirror_set(area, top);
  }
  for (LevelPath& path : level.paths) {
    for (Point& point : path.points) {
      point.y = top - point.y;
    }
  }
}

}  // namespace beset::internal
