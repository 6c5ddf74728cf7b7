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

}  // namespace beset::lab
