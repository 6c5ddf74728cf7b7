#include "core/wall_shapes.h"

namespace beset::lab {

std::vector<WallShape> shapes_of(const World& world) {
  WorldDef settings;
  require(world.get(settings));
  uint32_t count = 0;
  require(world.list_walls({}, &count));
  std::vector<Wall> walls(count);
  require(world.list_walls(walls, &count));
  std::vector<WallShape> shapes(count);
  for (uint32_t index = 0; index < count; ++index) {
    WallShape& shape = shapes[index];
    require(world.get_wall(walls[index], shape.def));
    for (const Vec3& point : std::span(shape.def.points, shape.def.point_count)) {
      shape.points.push_back(to_inner(settings, point));
    }
  }
  return shapes;
}

Vec tile_corner(const WallShape& grid, uint32_t column, uint32_t row) {
  return grid.points[0] +
         Vec{static_cast<float>(column), static_cast<float>(row)} * grid.def.tile_size;
}

std::vector<Box> boxes_of(const WallShape& wall) {
  if (wall.def.shape == BESET_SHAPE_BOX) {
    return {{wall.points[0], wall.points[1]}};
  }
  std::vector<Box> runs;
  for (uint32_t row = 0; row < wall.def.rows; ++row) {
    const uint8_t* tiles = wall.def.tiles + size_t{row} * wall.def.columns;
    for (uint32_t column = 0; column < wall.def.columns; ++column) {
      const uint32_t start = column;
      while (column < wall.def.columns && tiles[column] != 0) {
        ++column;
      }
      if (column > start) {
        runs.push_back({tile_corner(wall, start, row), tile_corner(wall, column, row + 1)});
      }
    }
  }
  return runs;
}

}  // namespace beset::lab
