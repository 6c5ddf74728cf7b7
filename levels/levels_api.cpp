// The C functions of beset_levels.
#include "api/boundary.h"
#include "level.h"
#include "text/source.h"

using namespace beset::internal;

namespace {

beset_status apply_mesh(const beset_level* level, beset_world* world, beset_error* error) {
  beset_mesh_def mesh;
  beset_mesh_def_init(&mesh, sizeof mesh);
  BESET_TRY(beset_level_get_mesh(level, &mesh, error));
  mesh.hollow = 1;
  beset_obstacle_def obstacle;
  beset_obstacle_def_init(&obstacle, sizeof obstacle);
  obstacle.shape = BESET_SHAPE_MESH;
  BESET_TRY(beset_mesh_add(world, &mesh, &obstacle.mesh, error));
  const beset_status status = beset_obstacle_add(world, &obstacle, nullptr, error);
  if (status != BESET_OK) {
    beset_mesh_remove(world, obstacle.mesh, nullptr);
  }
  return status;
}

}  // namespace

void beset_level_def_init(beset_level_def* def, size_t size) {
  init_def(def, size, {0, "level", nullptr, 0, tile_size.fallback});
}

void beset_level_info_init(beset_level_info* info, size_t size) { init_def(info, size, {}); }

beset_status beset_level_load(const beset_level_def* def, beset_level** level, beset_error* error) {
  BESET_REQUIRE(level);
  *level = nullptr;
  BESET_TRY(admit_def(def, "beset_level_def", error));
  BESET_REQUIRE(def->bytes);
  BESET_REQUIRE(def->name);
  BESET_TRY(tile_size.admit(def->tile_size, error));
  const DefaultFloatMode mode;
  auto made = std::make_unique<beset_level>();
  made->tile_size = def->tile_size;
  std::string text;
  BESET_TRY(decode_text({def->bytes, def->length}, def->name, text, error));
  BESET_TRY((is_obj(text, def->name) ? read_obj : read_moving_ai)(text, def->name, *made, error));
  *level = made.release();
  return BESET_OK;
}

void beset_level_destroy(beset_level* level) { delete level; }

beset_status beset_level_get(const beset_level* level, beset_level_info* info, beset_error* error) {
  BESET_REQUIRE(level);
  BESET_TRY(admit_def(info, "beset_level_info", error));
  const auto area = static_cast<double>(std::ranges::count(level->solid, 1));
  *info = {info->size,
           level->format,
           level->rule,
           level->columns,
           level->rows,
           area,
           level->indices.empty() ? 2U : 3U};
  return BESET_OK;
}

beset_status beset_level_get_mesh(const beset_level* level, beset_mesh_def* def,
                                  beset_error* error) {
  BESET_REQUIRE(level);
  BESET_TRY(admit_def(def, "beset_mesh_def", error));
  if (level->indices.empty()) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "this is a 2D level, not a mesh");
  }
  def->vertices = level->vertices.data();
  def->stride = sizeof(beset_vec3);
  def->vertex_count = static_cast<uint32_t>(level->vertices.size());
  def->indices = level->indices.data();
  def->triangle_count = static_cast<uint32_t>(level->indices.size() / 3);
  return BESET_OK;
}

beset_status beset_level_apply(const beset_level* level, beset_world* world, beset_error* error) {
  BESET_REQUIRE(level);
  const DefaultFloatMode mode;
  beset_world_def settings;
  beset_world_def_init(&settings, sizeof settings);
  BESET_TRY(beset_world_get(world, &settings, error));
  if (!level->indices.empty()) {
    return apply_mesh(level, world, error);
  }
  if (settings.dimensions != 2) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "a level of tiles needs a 2D world");
  }
  const Vec tiles{static_cast<float>(level->columns), static_cast<float>(level->rows)};
  settings.has_bounds = 1;
  settings.bounds_min = {};
  settings.bounds_max = to_outer(settings, tiles * level->tile_size);

  const beset_vec3 corner{};
  beset_wall_def def;
  beset_wall_def_init(&def, sizeof def);
  def.shape = BESET_SHAPE_TILES;
  def.points = &corner;
  def.point_count = 1;
  def.tiles = level->solid.data();
  def.columns = level->columns;
  def.rows = level->rows;
  def.tile_size = level->tile_size;
  BESET_TRY(beset_wall_add(world, &def, nullptr, error));
  // The bounds are the edges of the wall that was just accepted, so this cannot be refused.
  return beset_world_set(world, &settings, error);
}
