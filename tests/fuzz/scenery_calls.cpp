// Calls that change walls, ground, meshes, obstacles, surfaces and links.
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
  def.see_through = below(4) == 1 ? 1 : 0;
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
  ground.hazard = choice(2);
  ground.lands_in = below(3) == 1 ? number() / 16 : 0;
  ground.damage = coordinate();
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

beset_link_def Caller::any_link() {
  return {sizeof(beset_link_def),
          1U << below(4),
          vector(),
          vector(),
          choice(2),
          vector(),
          vector(),
          choice(2),
          1 + number()};
}

// Either any four corners, or a sloping rectangle on whole numbers, which often joins another.
Status Caller::add_surface() {
  WorldDef settings;
  promise_success(world_.get(settings));
  const auto on_grid = [&] { return static_cast<float>(below(13)) - 6; };
  const std::array sides{on_grid(), on_grid(), on_grid(), on_grid()};
  const std::array heights{number(), number()};
  const std::array corners = below(4) == 0
                                 ? std::array{vector(), vector(), vector(), vector()}
                                 : std::array{at_height(settings, sides[0], sides[1], heights[0]),
                                              at_height(settings, sides[2], sides[1], heights[0]),
                                              at_height(settings, sides[2], sides[3], heights[1]),
                                              at_height(settings, sides[0], sides[3], heights[1])};
  const std::array<uint32_t, 9> indices{0, 1, 2, 0, 2, 3, below(5), 1, 3};
  const beset_link_def link = any_link();
  SurfaceDef def;
  def.vertices = def.level_vertices = corners.data();
  def.vertex_count = def.level_vertex_count = corners.size();
  def.indices = def.level_indices = indices.data();
  def.triangle_count = (2 + below(4)) % 4;
  def.level_triangle_count = below(4);
  def.links = &link;
  def.link_count = below(2);
  float* const changed = one_of(std::array{&def.radius, &def.step, &def.headroom});
  *changed = number();
  return world_.add_surface(def);
}

Status Caller::call_on_surface() {
  const auto surface = handle<Surface>();
  switch (below(10)) {
    case 0:
    case 1:
      return add_surface();
    case 2:
      return world_.remove_surface(surface);
    case 3:
      return world_.save_surface(surface, saved_surface_);
    case 4:
      return world_.load_surface(saved_surface_);
    case 5:
      return world_.add_link(any_link());
    case 6:
      return world_.remove_link(handle<Link>());
    case 7: {
      // What is added here points into the world itself.
      SurfaceDef def;
      const Status status = world_.get_surface(surface, def);
      return status ? world_.add_surface(def) : status;
    }
    case 8: {
      std::array<Surface, 3> surfaces{};
      std::array<Link, 3> links{};
      uint32_t count = 0;
      LinkDef def;
      const Status status = world_.list_links(links, &count);
      promise(!status || count == 0 || world_.get_link(links[0], def), "a listed link is there");
      return world_.list_surfaces(surfaces, &count);
    }
    default:
      const Vec3 point = vector();
      Vec3 place{};
      const Status status = world_.surface_places({&point, 1}, number(), &place);
      promise_finite(place, "a place on the surface is finite");
      return status;
  }
}

}  // namespace beset::fuzz
