// Adding, changing, removing and measuring walls and ground.
#include "api/world.h"

using namespace beset::internal;

namespace {

struct ShapeRule {
  const char* name;
  uint32_t fewest_points;
  bool takes_more;
  bool exists_in_3d;
};

constexpr std::array<ShapeRule, BESET_SHAPE_TILES + 1> shape_rules{{
    {"box", 2, false, true},
    {"circle", 1, false, true},
    {"polygon", 3, true, false},
    {"line", 2, true, false},
    {"tile grid", 1, false, false},
}};

beset_status validate_shape(const Simulation& sim, const beset_wall_def& def, beset_error* error) {
  BESET_FAIL_IF(def.shape == BESET_SHAPE_CAPSULE || def.shape == BESET_SHAPE_MESH,
                BESET_UNSUPPORTED,
                "a capsule or a mesh is an obstacle, not a wall: use beset_obstacle_add");
  BESET_FAIL_IF(static_cast<size_t>(def.shape) >= shape_rules.size(), BESET_INVALID_ARGUMENT,
                "there is no shape %d", def.shape);
  const ShapeRule& rule = shape_rules[static_cast<size_t>(def.shape)];
  BESET_FAIL_IF(sim.settings.dimensions == 3 && !rule.exists_in_3d, BESET_UNSUPPORTED,
                "a %s has no meaning in 3D; use a box or a sphere", rule.name);
  BESET_FAIL_IF(def.point_count < rule.fewest_points ||
                    (def.point_count > rule.fewest_points && !rule.takes_more),
                BESET_INVALID_ARGUMENT, "a %s needs %s%u point%s, not %u", rule.name,
                rule.takes_more ? "at least " : "", rule.fewest_points,
                rule.fewest_points == 1 ? "" : "s", def.point_count);
  BESET_FAIL_IF(def.point_count > limits::points_per_wall, BESET_LIMIT_REACHED,
                "a wall has a limit of %u points", limits::points_per_wall);
  const Points points(sim.settings, def.points, 0);
  BESET_TRY(points.validate(def.point_count, "point", error));
  BESET_FAIL_IF(def.shape == BESET_SHAPE_BOX && lowest(points[0], points[1]) != points[0],
                BESET_INVALID_ARGUMENT, "a box's min must not be above its max on any axis");
  return def.shape == BESET_SHAPE_CIRCLE ? wall_radius.validate(def.radius, error) : BESET_OK;
}

beset_status copy_tiles(const beset_wall_def& def, Wall& wall, beset_error* error) {
  BESET_TRY(tile_size.validate(def.tile_size, error));
  BESET_FAIL_IF(def.tiles == nullptr || def.columns == 0 || def.rows == 0, BESET_INVALID_ARGUMENT,
                "a tile grid needs at least one tile");
  BESET_FAIL_IF(std::max(def.columns, def.rows) > limits::tiles_per_side, BESET_LIMIT_REACHED,
                "a tile grid has a limit of %u tiles a side", limits::tiles_per_side);
  wall.columns = def.columns;
  wall.rows = def.rows;
  wall.tile_size = def.tile_size;
  BESET_TRY(validate_vector(wall.extent().high, "the tile grid's far corner", {}, error));
  return wall.tiles.assign({def.tiles, size_t{def.columns} * def.rows}) ? BESET_OK
                                                                        : out_of_memory(error);
}

beset_status read_wall_def(const Simulation& sim, const beset_wall_def* def, Wall& made,
                           beset_error* error) {
  BESET_READ_DEF(beset_wall_def, whole, def);
  BESET_TRY(validate_shape(sim, whole, error));
  BESET_TRY(validate_layers(whole.layers, error));
  BESET_FAIL_IF(whole.layers == 0, BESET_INVALID_ARGUMENT,
                "a wall or ground needs at least one layer");
  BESET_FAIL_IF(whole.see_through != 0 && sim.settings.dimensions == 3, BESET_UNSUPPORTED,
                "a wall can be see_through only in a 2D world");
  made.sort = whole.see_through != 0 ? shape_sort::see_through : shape_sort::plain;
  made.shape = whole.shape;
  made.layers = static_cast<uint16_t>(whole.layers);
  made.radius = whole.shape == BESET_SHAPE_CIRCLE ? whole.radius : 0;
  if (!made.points_as_given.assign({whole.points, whole.point_count}) ||
      !made.convert_points(sim.settings)) {
    return out_of_memory(error);
  }
  return whole.shape == BESET_SHAPE_TILES ? copy_tiles(whole, made, error) : BESET_OK;
}

beset_status read_ground_def(const Simulation& sim, const beset_wall_def* area,
                             const beset_ground_def* def, Wall& made, beset_error* error) {
  BESET_READ_DEF(beset_ground_def, whole, def);
  BESET_TRY(ground_speed.validate(whole.speed, error));
  BESET_TRY(ground_cost.validate(whole.cost, error));
  BESET_TRY(ground_lands_in.validate(whole.lands_in, error));
  BESET_TRY(ground_damage.validate(whole.damage, error));
  BESET_TRY(read_wall_def(sim, area, made, error));
  BESET_FAIL_IF(sim.settings.dimensions == 3 || made.shape == BESET_SHAPE_LINE, BESET_UNSUPPORTED,
                "ground is a box, circle, polygon or tile grid in a 2D world");
  made.footing = {whole.speed, whole.cost};
  made.sort = whole.lands_in > 0 ? shape_sort::blast
                                 : (whole.hazard != 0 ? shape_sort::hazard : shape_sort::plain);
  made.lands_in = whole.lands_in;
  made.damage = whole.damage;
  return BESET_OK;
}

template <class Handle>
beset_status add_to(Shapes& shapes, Wall made, Handle* handle, beset_error* error) {
  uint32_t slot = 0;
  BESET_TRY(shapes.add(std::move(made), &slot, error));
  if (handle != nullptr) {
    *handle = shapes.slots.handle<Handle>(slot);
  }
  return BESET_OK;
}

beset_status set_tiles(Shapes& shapes, uint32_t slot, const beset_tile_change* tiles,
                       uint32_t count, beset_error* error) {
  const Wall& grid = shapes.list[slot];
  BESET_FAIL_IF(grid.shape != BESET_SHAPE_TILES, BESET_INVALID_ARGUMENT,
                "that is a %s, not a tile grid", shape_rules[static_cast<size_t>(grid.shape)].name);
  BESET_TRY(Strided(tiles, 0).validate(count, "tile", error));
  for (uint32_t index = 0; index < count; ++index) {
    const auto [column, row, value] = tiles[index];
    BESET_FAIL_IF(column >= grid.columns || row >= grid.rows, BESET_INVALID_ARGUMENT,
                  "tile %u: column %u of row %u is outside a grid of %u columns and %u rows", index,
                  column, row, grid.columns, grid.rows);
    BESET_FAIL_IF(value > UINT8_MAX, BESET_INVALID_ARGUMENT,
                  "tile %u: its value must be from 0 to 255, not %u", index, value);
  }
  return shapes.set_tiles(slot, {tiles, count}, error);
}

beset_status validate_handle(const Simulation& sim, beset_wall wall, beset_error* error) {
  return sim.scenery.walls.slots.holds(wall) ? BESET_OK : stale_handle(wall, "wall", error);
}

beset_status validate_handle(const Simulation& sim, beset_ground ground, beset_error* error) {
  return sim.scenery.grounds.slots.holds(ground) ? BESET_OK : stale_handle(ground, "ground", error);
}

beset_ground_def ground_def_of(const Simulation& sim, beset_ground ground) {
  const Wall& found = sim.scenery.grounds.list[ground.slot];
  return {sizeof(beset_ground_def),
          found.footing.speed,
          found.footing.cost,
          (found.sort & shape_sort::dangerous) != 0 ? 1 : 0,
          sim.blasts.seconds_left(sim.scenery.grounds, ground),
          found.damage};
}

}  // namespace

void beset_wall_def_init(beset_wall_def* def, size_t size) {
  beset_wall_def defaults{};
  defaults.tile_size = tile_size.fallback;
  defaults.layers = 1;
  init_def(def, size, defaults);
}

beset_status beset_wall_add(beset_world* world, const beset_wall_def* def, beset_wall* wall,
                            beset_error* error) {
  BESET_ENTER();
  Wall made(sim.allocator);
  BESET_TRY(read_wall_def(sim, def, made, error));
  constexpr size_t tiles_in_a_level = 4096;
  const bool is_level = made.tiles.size() >= tiles_in_a_level;
  BESET_TRY(add_to(sim.scenery.walls, std::move(made), wall, error));
  if (is_level) {
    sim.scenery.prepare();
  }
  return BESET_OK;
}

beset_status beset_walls_add(beset_world* world, const beset_wall_def* defs, uint32_t count,
                             beset_wall* walls, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(Strided(defs, 0).validate(count, "wall", error));
  // They are made by themselves first, so that the world is touched only once nothing can fail.
  Shapes trial(sim.allocator, sim.settings.dimensions == 2);
  size_t faces = 0;
  for (uint32_t index = 0, slot = 0; index < count; ++index) {
    Wall made(sim.allocator);
    BESET_TRY(
        naming_entry(read_wall_def(sim, def_at(defs, index), made, error), "wall", index, error));
    BESET_TRY(trial.add(std::move(made), &slot, error));
    faces += trial.list[slot].face_count;
  }
  Shapes& shapes = sim.scenery.walls;
  BESET_TRY(shapes.make_room(count, faces, error));
  for (Wall& made : trial.list) {
    const uint32_t slot = shapes.adopt(std::move(made));
    if (walls != nullptr) {
      *walls++ = shapes.slots.handle<beset_wall>(slot);
    }
  }
  sim.scenery.prepare();
  return BESET_OK;
}

beset_status beset_wall_remove(beset_world* world, beset_wall wall, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, wall, error));
  sim.scenery.walls.remove(wall.slot);
  return BESET_OK;
}

beset_status beset_wall_set(beset_world* world, beset_wall wall, const beset_wall_def* def,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, wall, error));
  BESET_KEEP_NEWER_FIELDS(beset_wall, def, world, wall);
  Wall made(sim.allocator);
  BESET_TRY(read_wall_def(sim, def, made, error));
  return sim.scenery.walls.replace(wall.slot, std::move(made), error);
}

beset_status beset_wall_set_tiles(beset_world* world, beset_wall wall,
                                  const beset_tile_change* tiles, uint32_t count,
                                  beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, wall, error));
  return set_tiles(sim.scenery.walls, wall.slot, tiles, count, error);
}

beset_status beset_wall_move(beset_world* world, beset_wall wall, const beset_vec3* offset,
                             beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(offset);
  BESET_TRY(validate_handle(sim, wall, error));
  const Wall& old = sim.scenery.walls.list[wall.slot];
  Buffer<beset_vec3> points(sim.allocator);
  BESET_NEED_MEMORY(points.reserve(old.points.size()));
  for (size_t index = 0; index < old.points.size(); ++index) {
    points.push_reserved(old.moved_point(index, sim.settings, *offset));
  }
  beset_wall_def def = old.def();
  def.points = points.data();
  return beset_wall_set(world, wall, &def, error);
}

beset_status beset_wall_get(const beset_world* world, beset_wall wall, beset_wall_def* def,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(def, "beset_wall_def", error));
  BESET_TRY(validate_handle(sim, wall, error));
  write_def(def, sim.scenery.walls.list[wall.slot].def());
  return BESET_OK;
}

beset_status beset_walls_list(const beset_world* world, beset_wall* walls, uint32_t capacity,
                              uint32_t* count, beset_error* error) {
  BESET_ENTER();
  return list_handles(sim.scenery.walls.slots, walls, capacity, count, error);
}

void beset_ground_def_init(beset_ground_def* def, size_t size) {
  init_def(def, size,
           {0, ground_speed.fallback, ground_cost.fallback, 0, 0, ground_damage.fallback});
}

beset_status beset_ground_add(beset_world* world, const beset_wall_def* area,
                              const beset_ground_def* def, beset_ground* ground,
                              beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_length(sim.scenery.grounds.slots.count() + 1, limits::walls, "a world",
                            "patches of ground", error));
  Wall made(sim.allocator);
  BESET_TRY(read_ground_def(sim, area, def, made, error));
  return add_to(sim.scenery.grounds, std::move(made), ground, error);
}

beset_status beset_ground_remove(beset_world* world, beset_ground ground, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, ground, error));
  sim.scenery.grounds.remove(ground.slot);
  return BESET_OK;
}

beset_status beset_ground_set(beset_world* world, beset_ground ground, const beset_wall_def* area,
                              const beset_ground_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, ground, error));
  Wall made(sim.allocator);
  BESET_TRY(validate_def(def, "beset_ground_def", error));
  beset_ground_def whole = ground_def_of(sim, ground);
  std::memcpy(&whole, def, def->size);
  whole.size = sizeof whole;
  BESET_TRY(read_ground_def(sim, area, &whole, made, error));
  BESET_TRY(sim.scenery.grounds.replace(ground.slot, std::move(made), error));
  sim.blasts.forget(ground);
  return BESET_OK;
}

beset_status beset_ground_set_tiles(beset_world* world, beset_ground ground,
                                    const beset_tile_change* tiles, uint32_t count,
                                    beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, ground, error));
  return set_tiles(sim.scenery.grounds, ground.slot, tiles, count, error);
}

beset_status beset_ground_get(const beset_world* world, beset_ground ground, beset_wall_def* area,
                              beset_ground_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(area, "beset_wall_def", error));
  BESET_TRY(validate_def(def, "beset_ground_def", error));
  BESET_TRY(validate_handle(sim, ground, error));
  const Wall& found = sim.scenery.grounds.list[ground.slot];
  write_def(area, found.def());
  write_def(def, ground_def_of(sim, ground));
  return BESET_OK;
}

beset_status beset_grounds_list(const beset_world* world, beset_ground* grounds, uint32_t capacity,
                                uint32_t* count, beset_error* error) {
  BESET_ENTER();
  return list_handles(sim.scenery.grounds.slots, grounds, capacity, count, error);
}

beset_status beset_wall_distances(const beset_world* world, const beset_vec3* points, size_t stride,
                                  uint32_t count, float range, float* distances,
                                  beset_error* error) {
  BESET_ENTER();
  const Points given(sim.settings, points, stride);
  BESET_TRY(given.validate(count, "point", error));
  BESET_TRY((Parameter{"range", 0, 0, limits::coordinate, ""}.validate(range, error)));
  if (count == 0) {
    return BESET_OK;
  }
  BESET_REQUIRE(distances);
  BESET_NEED_MEMORY(sim.refresh_scenery());
  for (uint32_t index = 0; index < count; ++index) {
    const Vec point = given[index];
    if (!sim.walls.is_on_surface()) {
      distances[index] = sim.walls.signed_distance(point, range);
      continue;
    }
    // As for the largest body, which has all of a navmesh's inset.
    const Spot place{{point, limits::largest_length}, given.height(index)};
    distances[index] =
        sim.walls.from(NavQuery(sim.scenery).ground_near(place)).signed_distance(point, range);
  }
  return BESET_OK;
}
