// The C functions of beset_levels.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <memory>
#include <utility>

#include "common/axes.h"
#include "common/definitions.h"
#include "common/float_mode.h"
#include "common/names.h"
#include "common/ranges.h"
#include "common/text/source.h"
#include "level.h"

using namespace beset::internal;

namespace {

beset_status apply_mesh(const beset_level* level, beset_world* world, beset_error* error) {
  beset_mesh_def mesh;
  beset_mesh_def_init(&mesh, sizeof mesh);
  BESET_TRY(beset_level_get_mesh(level, &mesh, error));
  mesh.hollow = 1;
  beset_obstacle_def obstacle;
  beset_obstacle_def_init(&obstacle, sizeof obstacle);
  return beset_obstacle_add_with_mesh(world, &obstacle, &mesh, nullptr, error);
}

Vec scaled(Point point, float tile_size) {
  return {static_cast<float>(point.x * tile_size), static_cast<float>(point.y * tile_size)};
}

beset_status add_walls(const beset_level& level, const beset_world_def& settings,
                       beset_world* world, beset_error* error) {
  std::vector<beset_wall_def> defs;
  std::vector<std::vector<beset_vec3>> corners;
  const auto add = [&](beset_wall_def def, const std::vector<Point>& points) {
    std::vector<beset_vec3>& outer = corners.emplace_back(points.size());
    std::ranges::transform(points, outer.begin(), [&](Point point) {
      return to_outer(settings, scaled(point, level.tile_size));
    });
    def.points = outer.data();
    def.point_count = static_cast<uint32_t>(outer.size());
    defs.push_back(def);
  };
  beset_wall_def def;
  beset_wall_def_init(&def, sizeof def);
  for (const TileGrid& grid : level.walls.grids) {
    def.shape = BESET_SHAPE_TILES;
    def.tiles = grid.solid.data();
    def.columns = grid.columns;
    def.rows = grid.rows;
    def.tile_size = static_cast<float>(grid.cell * level.tile_size);
    add(def, {grid.corner});
  }
  for (const Outline& outline : level.walls.outlines) {
    def.shape = outline.shape();
    if (def.shape == BESET_SHAPE_CIRCLE) {
      def.radius = std::max(static_cast<float>(outline.disc().radius * level.tile_size),
                            limits::smallest_length);
      add(def, {outline.disc().centre});
    } else {
      add(def, def.shape == BESET_SHAPE_BOX
                   ? std::vector{outline.extent().low, outline.extent().high}
                   : outline.points);
    }
  }
  return beset_walls_add(world, defs.data(), static_cast<uint32_t>(defs.size()), nullptr, error);
}

beset_status validate_names(const beset_level_def& def, beset_error* error) {
  for (const beset_names names : {def.layers, def.properties, def.values}) {
    for (uint32_t index = 0; index < names.count; ++index) {
      BESET_REQUIRE(names.first);
      BESET_REQUIRE(names.first[index]);
    }
  }
  return BESET_OK;
}

beset_names names_of(const std::vector<const char*>& names) {
  return {names.data(), static_cast<uint32_t>(names.size())};
}

bool is_drawn(std::string_view text, std::string_view name) {
  const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
  const size_t start = text.find_first_not_of(" \t\n");
  return (start != std::string_view::npos && (text[start] == '<' || text[start] == '{')) ||
         std::ranges::any_of(std::array{".tmx", ".tmj", ".json", ".ldtk"},
                             [&](const char* known) { return same_name(ending, known); });
}

}  // namespace

void beset_marker_init(beset_marker* marker, size_t size) { init_def(marker, size, {}); }

void beset_level_def_init(beset_level_def* def, size_t size) {
  beset_level_def defaults{};
  defaults.name = "level";
  defaults.tile_size = tile_size.fallback;
  defaults.step = 0.7F;
  defaults.slope = 45;
  defaults.headroom = 1.8F;
  defaults.drop = defaults.jump = defaults.climb = -1;
  init_def(def, size, defaults);
}

void beset_level_info_init(beset_level_info* info, size_t size) { init_def(info, size, {}); }

beset_status beset_level_load(const beset_level_def* def, beset_level** level, beset_error* error) {
  BESET_REQUIRE(level);
  *level = nullptr;
  BESET_READ_DEF(beset_level_def, whole, def);
  def = &whole;
  BESET_REQUIRE(def->bytes);
  BESET_REQUIRE(def->name);
  BESET_TRY(tile_size.validate(def->tile_size, error));
  BESET_TRY(validate_names(*def, error));
  const DefaultFloatMode mode;
  auto made = std::make_unique<beset_level>();
  made->tile_size = def->tile_size;
  std::string text;
  BESET_TRY(decode_text({def->bytes, def->length}, def->name, text, error));
  if (text.find_first_not_of(" \t\n") == std::string::npos) {
    return refuse_text(def->name, {}, "this file is empty", error);
  }
  const bool picks_walls =
      def->layers.count + def->properties.count + def->values.count > 0 || def->no_walls != 0;
  if (is_drawn(text, def->name)) {
    BESET_TRY(read_drawn_level(std::move(text), *def, *made, error));
  } else if (picks_walls) {
    return refuse_text(
        def->name, {},
        "only a Tiled map or an LDtk project has layers, properties and values to pick walls by",
        error, BESET_UNSUPPORTED);
  } else {
    BESET_TRY((is_obj(text, def->name) ? read_obj : read_moving_ai)(text, def->name, *made, error));
  }
  if ((def->level != nullptr || def->world != nullptr) && made->levels.empty()) {
    return refuse_text(def->name, {}, "only an LDtk project has several levels and worlds", error,
                       BESET_UNSUPPORTED);
  }
  if (def->flip_y != 0 && !made->indices.empty()) {
    return refuse_text(def->name, {}, "only a 2D level can be flipped, and this is a mesh", error,
                       BESET_UNSUPPORTED);
  }
  if (def->flip_y != 0) {
    mirror_top_to_bottom(*made);
  }
  std::ranges::transform(made->layers, std::back_inserter(made->layer_names), &std::string::c_str);
  std::ranges::transform(made->levels, std::back_inserter(made->level_names), &std::string::c_str);
  *level = made.release();
  return BESET_OK;
}

void beset_level_destroy(beset_level* level) { delete level; }

beset_status beset_level_get(const beset_level* level, beset_level_info* info, beset_error* error) {
  BESET_REQUIRE(level);
  BESET_TRY(validate_def(info, "beset_level_info", error));
  const beset_level_info whole{info->size,
                               level->format,
                               level->rule.c_str(),
                               level->columns,
                               level->rows,
                               level->wall_area,
                               level->indices.empty() ? 2U : 3U,
                               level->orientation,
                               static_cast<float>(level->tile_width * level->tile_size),
                               static_cast<uint32_t>(level->markers.size()),
                               names_of(level->layer_names),
                               names_of(level->level_names),
                               level->art.c_str(),
                               level->warning.c_str()};
  write_def(info, whole);
  return BESET_OK;
}

beset_status beset_level_get_marker(const beset_level* level, uint32_t index, beset_plane plane,
                                    beset_marker* marker, beset_error* error) {
  BESET_REQUIRE(level);
  BESET_TRY(validate_def(marker, "beset_marker", error));
  BESET_FAIL_IF(index >= level->markers.size(), BESET_NOT_FOUND,
                "there is no marker %u: the level has %u", index,
                static_cast<unsigned>(level->markers.size()));
  const DefaultFloatMode mode;
  beset_world_def axes{};
  axes.dimensions = 2;
  axes.plane = plane;
  const auto outer = [&](Point point) { return to_outer(axes, scaled(point, level->tile_size)); };
  const auto& [name, type, role, box] = level->markers[index];
  write_def(marker, {0, name.c_str(), type.c_str(), role, outer((box.low + box.high) * 0.5),
                     outer(box.low), outer(box.high)});
  return BESET_OK;
}

beset_status beset_level_get_mesh(const beset_level* level, beset_mesh_def* def,
                                  beset_error* error) {
  BESET_REQUIRE(level);
  BESET_READ_DEF(beset_mesh_def, whole, def);
  BESET_FAIL_IF(level->indices.empty(), BESET_UNSUPPORTED, "this is a 2D level, not a mesh");
  whole.vertices = level->vertices.data();
  whole.stride = sizeof(beset_vec3);
  whole.vertex_count = static_cast<uint32_t>(level->vertices.size());
  whole.indices = level->indices.data();
  whole.triangle_count = static_cast<uint32_t>(level->indices.size() / 3);
  write_def(def, whole);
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
  BESET_FAIL_IF(settings.dimensions != 2, BESET_UNSUPPORTED, "a level of tiles needs a 2D world");
  settings.has_bounds = 1;
  settings.bounds_min = to_outer(settings, scaled(level->edges.low, level->tile_size));
  settings.bounds_max = to_outer(settings, scaled(level->edges.high, level->tile_size));
  // The bounds are tried in an empty world, so that nothing can fail once the walls are in.
  beset_world_def empty = settings;
  empty.capacity = 1;
  beset_world* trial = nullptr;
  BESET_TRY(beset_world_create(&empty, &trial, error));
  beset_world_destroy(trial);
  BESET_TRY(add_walls(*level, settings, world, error));
  return beset_world_set(world, &settings, error);
}
