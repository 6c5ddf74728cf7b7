#include "core/queries/wall_shapes.h"

#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

template <class Handle, class Get>
std::vector<WallShape> read_shapes(const World& world, const std::vector<Handle>& handles,
                                   Get get) {
  const WorldDef settings = settings_of(world);
  std::vector<WallShape> shapes;
  for (const Handle handle : handles) {
    WallShape& shape = shapes.emplace_back();
    require(get(handle, shape));
    for (const Vec3& point : std::span(shape.def.points, shape.def.point_count)) {
      shape.points.push_back(to_lab(settings, point));
    }
  }
  return shapes;
}

}  // namespace

std::vector<WallShape> shapes_of(const World& world) {
  return read_shapes(world, list_all(world, &World::list_walls),
                     [&](Wall wall, WallShape& shape) { return world.get_wall(wall, shape.def); });
}

std::vector<WallShape> grounds_of(const World& world) {
  return read_shapes(world, list_all(world, &World::list_grounds),
                     [&](Ground ground, WallShape& shape) {
                       return world.get_ground(ground, shape.def, shape.footing);
                     });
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
