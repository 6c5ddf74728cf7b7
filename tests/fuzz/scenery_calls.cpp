// Calls that change walls, ground, meshes and obstacles.
#include "caller.h"

namespace beset::fuzz {

Status Caller::call_on_wall() {
  WallDef def;
  def.shape = choice(6);
  const bool has_one_point = def.shape == BESET_SHAPE_CIRCLE || def.shape == BESET_SHAPE_TILES;
  std::vector<Vec3> points(has_one_point ? 1 : 2 + (def.shape == BESET_SHAPE_BOX ? 0 : below(4)));
  for (Vec3& point : points) {
    point = vector();
  }
  def.points = points.data();
  def.point_count = static_cast<uint32_t>(points.size());
  def.radius = def.tile_size = number();
  def.layers = whole() + 1;
  def.columns = below(5);
  def.rows = below(5);
  std::vector<uint8_t> tiles(def.shape == BESET_SHAPE_TILES ? def.columns * def.rows : 0);
  for (uint8_t& tile : tiles) {
    tile = static_cast<uint8_t>(below(2));
  }
  def.tiles = tiles.data();
  GroundDef ground;
  ground.speed = number() / 4;
  ground.cost = 1 + number();
  const std::array changed{TileChange{below(5), below(5), below(2)},
                           TileChange{below(5), below(5), below(2)}};
  switch (below(10)) {
    case 8:
      return world_.set_wall_tiles(handle<Wall>(), changed);
    case 9:
      return world_.set_ground_tiles(handle<Ground>(), changed);
    case 0:
    case 1:
      return world_.add_wall(def);
    case 2:
      return world_.set_wall(handle<Wall>(), def);
    case 3:
      return world_.move_wall(handle<Wall>(), points[0]);
    case 4:
      return world_.remove_wall(handle<Wall>());
    case 5:
      return world_.add_ground(def, ground);
    case 6:
      return world_.set_ground(handle<Ground>(), def, ground);
    default:
      return world_.remove_ground(handle<Ground>());
  }
}

Status Caller::call_on_obstacle() {
  const auto obstacle = handle<Obstacle>();
  ObstacleDef def;
  def.shape = one_of(std::array<beset_shape, 5>{BESET_SHAPE_SPHERE, BESET_SHAPE_BOX,
                                                BESET_SHAPE_CAPSULE, BESET_SHAPE_MESH, -1});
  def.position = vector();
  def.rotation = rotation();
  def.radius = number();
  def.extent = {number(), number(), number()};
  def.mesh = handle<Mesh>();
  def.scale = number();
  def.loose = choice(2);
  switch (below(7)) {
    case 0:
    case 1:
      return world_.add_obstacle(def);
    case 2:
      return world_.set_obstacle(obstacle, def);
    case 3:
      return world_.remove_obstacle(obstacle);
    case 4:
      return world_.move_obstacles({&obstacle, 1}, &def.position, &def.rotation);
    case 5:
      return world_.remove_mesh(def.mesh);
    default:
      const std::array corners{def.position, def.extent, vector(), vector()};
      const std::array<uint32_t, 12> indices{below(5), 1, 2, 1, 0, 3, 0, 2, 3, 1, 3, 2};
      return world_.add_mesh(
          {sizeof(beset_mesh_def), corners.data(), 0, 4, indices.data(), 4 - below(5), def.loose},
          &def.mesh);
  }
}

}  // namespace beset::fuzz
