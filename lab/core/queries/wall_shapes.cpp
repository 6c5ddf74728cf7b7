#include "core/queries/wall_shapes.h"

#include "common/math/trig.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

WallShape with_points(WallShape shape, const beset_world_def& settings) {
  for (const Vec3& point : std::span(shape.def.points, shape.def.point_count)) {
    shape.points.push_back(to_lab(settings, point));
  }
  return shape;
}

}  // namespace

std::vector<WallShape> shapes_of(const World& world) {
  const WorldDef settings = settings_of(world);
  std::vector<WallShape> shapes;
  for (const Wall wall : list_all(world, &World::list_walls)) {
    WallShape shape;
    require(world.get_wall(wall, shape.def));
    shapes.push_back(with_points(shape, settings));
  }
  return shapes;
}

WallShape shape_of(const World& world, Ground ground) {
  WallShape shape;
  require(world.get_ground(ground, shape.def, shape.footing));
  return with_points(shape, settings_of(world));
}

std::vector<WallShape> grounds_of(const World& world) {
  std::vector<WallShape> shapes;
  for (const Ground ground : list_all(world, &World::list_grounds)) {
    shapes.push_back(shape_of(world, ground));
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

std::vector<Outline> outlines_of(std::span<const WallShape> shapes) {
  std::vector<Outline> outlines;
  for (const WallShape& shape : shapes) {
    if (shape.def.shape == BESET_SHAPE_BOX || shape.def.shape == BESET_SHAPE_TILES) {
      for (const Box& box : boxes_of(shape)) {
        outlines.push_back(
            {{corner_of(box, 0), corner_of(box, 1), corner_of(box, 3), corner_of(box, 2)}, true});
      }
    } else if (shape.def.shape == BESET_SHAPE_CIRCLE) {
      constexpr int sides = 24;
      Outline& ring = outlines.emplace_back(Outline{{}, true});
      for (int side = 0; side < sides; ++side) {
        ring.corners.push_back(shape.points[0] +
                               turned(Vec{shape.def.radius}, static_cast<double>(side) / sides));
      }
    } else {
      outlines.push_back({shape.points, shape.def.shape != BESET_SHAPE_LINE});
    }
  }
  return outlines;
}

}  // namespace beset::lab
