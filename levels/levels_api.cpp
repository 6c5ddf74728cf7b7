// The C functions of beset_levels.
#include "api/boundary.h"
#include "level.h"

using namespace beset::internal;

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
  auto made = std::make_unique<beset_level>();
  made->tile_size = def->tile_size;
  BESET_TRY(read_moving_ai({def->bytes, def->length}, def->name, *made, error));
  *level = made.release();
  return BESET_OK;
}

void beset_level_destroy(beset_level* level) { delete level; }

beset_status beset_level_get(const beset_level* level, beset_level_info* info, beset_error* error) {
  BESET_REQUIRE(level);
  BESET_TRY(admit_def(info, "beset_level_info", error));
  const auto area = static_cast<double>(std::ranges::count(level->solid, 1));
  *info = {info->size, level->format, level->rule, level->columns, level->rows, area};
  return BESET_OK;
}

beset_status beset_level_apply(const beset_level* level, beset_world* world, beset_error* error) {
  BESET_REQUIRE(level);
  const DefaultFloatMode mode;
  beset_world_def settings;
  beset_world_def_init(&settings, sizeof settings);
  BESET_TRY(beset_world_get(world, &settings, error));
  if (settings.dimensions != 2) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "a level needs a 2D world");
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
