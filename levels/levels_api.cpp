// The C functions of beset_levels.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <memory>
#include <utility>

#include "common/definitions.h"
#include "common/float_mode.h"
#include "common/names.h"
#include "common/ranges.h"
#include "common/text/source.h"
#include "level.h"

using namespace beset::internal;

namespace {

constexpr std::string_view surface_file_start = "BESETSRF";
constexpr const char* needs_space = "a voxel map needs a world with dimensions = 3";

beset_status apply_mesh(const beset_level* level, beset_world* world, beset_error* error) {
  beset_mesh_def mesh;
  beset_mesh_def_init(&mesh, sizeof mesh);
  BESET_TRY(beset_level_get_mesh(level, &mesh, error));
  mesh.hollow = level->is_voxels ? 0 : 1;
  beset_obstacle_def obstacle;
  beset_obstacle_def_init(&obstacle, sizeof obstacle);
  return beset_obstacle_add_with_mesh(world, &obstacle, &mesh, nullptr, error);
}

beset_status validate_names(const beset_level_def& def, beset_error* error) {
  for (const beset_names names :
       {def.layers, def.properties, def.values, def.see_through, def.hazards, def.paths}) {
    for (uint32_t index = 0; index < names.count; ++index) {
      BESET_REQUIRE(names.first);
      BESET_REQUIRE(names.first[index]);
    }
  }
  return BESET_OK;
}

// Gives the entries at this header's size.
beset_status read_named_ground(const beset_level_def& def, std::vector<beset_level_ground>& entries,
                               beset_error* error) {
  for (uint32_t index = 0; index < def.ground_count; ++index) {
    BESET_TRY(validate_def(def.ground, "beset_level_ground", error));
    BESET_READ_DEF(beset_level_ground, ground, def_at(def.ground, index));
    BESET_FAIL_IF(ground.name == nullptr, BESET_INVALID_ARGUMENT,
                  "entry %u of the level's `ground` has no name", index);
    BESET_TRY(ground_speed.validate(ground.speed, error));
    BESET_TRY(ground_cost.validate(ground.cost, error));
    BESET_TRY(ground_damage.validate(ground.damage, error));
    entries.push_back(ground);
  }
  return BESET_OK;
}

beset_names names_of(const std::vector<const char*>& names) {
  return {names.data(), static_cast<uint32_t>(names.size())};
}

bool has_ending(std::string_view name, std::initializer_list<const char*> endings) {
  const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
  return std::ranges::any_of(endings, [&](const char* known) { return same_name(ending, known); });
}

bool is_drawn(std::string_view text, std::string_view name) {
  const size_t start = text.find_first_not_of(" \t\n");
  return (start != std::string_view::npos && (text[start] == '<' || text[start] == '{')) ||
         has_ending(name, {".tmx", ".tmj", ".json", ".ldtk"});
}

bool is_gltf(std::string_view text, std::string_view name) {
  const auto has = [&](const char* key) { return text.find(key) != std::string_view::npos; };
  return is_glb(text) || has_ending(name, {".gltf"}) ||
         (has("\"asset\"") && has("\"accessors\"") && has("\"primitives\""));
}

beset_status read_any_format(const beset_level_def& def, beset_level& level, beset_error* error) {
  const std::string_view bytes(def.bytes, def.length);
  const bool is_surface =
      bytes.starts_with(surface_file_start) || has_ending(def.name, {".surface"});
  if (bytes.starts_with("version https://git-lfs")) {
    return refuse_text(def.name, {},
                       "this is only a Git LFS pointer; fetch the file with git lfs pull", error);
  }
  std::string text;
  if (is_surface || is_glb(bytes)) {
    text = bytes;
  } else if (has_ending(def.name, {".glb"}) && !bytes.starts_with('{')) {
    return refuse_text(def.name, {}, "this is not a .glb file, which starts with the letters glTF",
                       error);
  } else {
    BESET_TRY(decode_text(bytes, def.name, text, error));
  }
  if (text.find_first_not_of(" \t\n") == std::string::npos) {
    return refuse_text(def.name, {}, "this file is empty", error);
  }
  const bool is_scene = !is_surface && is_gltf(text, def.name);
  if (!is_surface && !is_scene && is_drawn(text, def.name)) {
    return read_drawn_level(std::move(text), def, level, error);
  }
  if (def.layers.count + def.properties.count + def.values.count > 0 || def.no_walls != 0) {
    return refuse_text(
        def.name, {},
        "only a Tiled map or an LDtk project has layers, properties and values to pick walls by",
        error, BESET_UNSUPPORTED);
  }
  if (def.see_through.count + def.hazards.count + def.paths.count + def.ground_count > 0) {
    return refuse_text(def.name, {},
                       "only a Tiled map or an LDtk project has parts to name as see-through "
                       "walls, ground, hazards or paths",
                       error, BESET_UNSUPPORTED);
  }
  if (is_scene) {
    return read_gltf(std::move(text), def, level, error);
  }
  if (!is_surface && (has_ending(def.name, {".3dmap"}) || is_voxel_map(text))) {
    return read_voxels(text, def.name, level, error);
  }
  const auto read_text = is_obj(text, def.name) ? read_obj : read_moving_ai;
  return (is_surface ? read_surface_file : read_text)(text, def.name, level, error);
}

beset_status need_surface(const beset_level& level, const LevelSurface*& found,
                          beset_error* error) {
  BESET_FAIL_IF(level.indices.empty(), BESET_UNSUPPORTED, "this is a 2D level, with no surface");
  BESET_FAIL_IF(level.is_voxels, BESET_UNSUPPORTED, "%.512s: %s", level.name.c_str(), needs_space);
  const std::scoped_lock lock(level.surface_lock);
  if (!level.surface) {
    const DefaultFloatMode mode;
    LevelSurface made;
    beset_error fault{};
    const beset_status status = make_surface(level, made, &fault);
    BESET_FAIL_IF(status != BESET_OK, status, "%.512s: %s", level.name.c_str(), fault.message);
    level.surface = std::move(made);
  }
  found = &*level.surface;
  return BESET_OK;
}

beset_status apply_surface(const beset_level* level, beset_plane plane, beset_world* world,
                           beset_error* error) {
  const bool z_up = level->surface_options.z_up;
  BESET_FAIL_IF(level->is_voxels, BESET_UNSUPPORTED, "%.512s: %s", level->name.c_str(),
                needs_space);
  BESET_FAIL_IF(
      z_up == (plane == BESET_PLANE_XZ), BESET_UNSUPPORTED,
      "%.512s: the level has %s up, so it needs a 2D world whose plane is %s, or a 3D world",
      level->name.c_str(), z_up ? "z" : "y", z_up ? "xy" : "xz");
  beset_surface_def surface;
  beset_surface_def_init(&surface, sizeof surface);
  BESET_TRY(beset_level_get_surface(level, &surface, error));
  return beset_surface_add(world, &surface, nullptr, error);
}

}  // namespace

void beset_marker_init(beset_marker* marker, size_t size) { init_def(marker, size, {}); }

void beset_level_ground_init(beset_level_ground* ground, size_t size) {
  init_def(ground, size, {0, nullptr, 1, 1, 0, 1});
}

void beset_level_def_init(beset_level_def* def, size_t size) {
  beset_level_def defaults{};
  defaults.name = "level";
  defaults.tile_size = tile_size.fallback;
  beset_surface_def person;
  beset_surface_def_init(&person, sizeof person);
  defaults.step = person.step;
  defaults.slope = 45;
  defaults.headroom = person.headroom;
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
  std::vector<beset_level_ground> ground;
  BESET_TRY(read_named_ground(*def, ground, error));
  whole.ground = ground.data();
  const DefaultFloatMode mode;
  auto made = std::make_unique<beset_level>();
  made->tile_size = def->tile_size;
  made->name = def->name;
  BESET_TRY(read_surface_options(*def, made->surface_options, error));
  BESET_TRY(read_any_format(*def, *made, error));
  if (def->node != nullptr && std::string_view(made->format) != "gltf") {
    return refuse_text(def->name, {}, "only a glTF file has nodes to choose from", error,
                       BESET_UNSUPPORTED);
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
  for (const LevelPath& path : made->paths) {
    made->path_names.push_back(path.name.c_str());
  }
  *level = made.release();
  return BESET_OK;
}

void beset_level_destroy(beset_level* level) { delete level; }

beset_status beset_level_get(const beset_level* level, beset_level_info* info, beset_error* error) {
  BESET_REQUIRE(level);
  BESET_TRY(validate_def(info, "beset_level_info", error));
  const std::scoped_lock lock(level->surface_lock);
  const std::string& warning = level->surface ? level->surface->warning : level->warning;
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
                               warning.c_str(),
                               level->see_through_area,
                               level->ground_area,
                               level->hazard_area,
                               names_of(level->path_names)};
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
  const auto outer = [&](Point point) { return world_point(*level, axes, point); };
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

beset_status beset_level_get_surface(const beset_level* level, beset_surface_def* def,
                                     beset_error* error) {
  BESET_REQUIRE(level);
  BESET_READ_DEF(beset_surface_def, whole, def);
  const LevelSurface* surface = nullptr;
  BESET_TRY(need_surface(*level, surface, error));
  const SurfaceOptions& options = level->surface_options;
  const auto count = [](const auto& list) { return static_cast<uint32_t>(list.size()); };
  whole.vertices = surface->vertices.data();
  whole.stride = sizeof(beset_vec3);
  whole.vertex_count = count(surface->vertices);
  whole.indices = surface->indices.data();
  whole.triangle_count = count(surface->indices) / 3;
  whole.radius = options.radius;
  whole.step = options.settings.step;
  whole.headroom = options.settings.headroom;
  whole.level_vertices = options.is_navmesh ? nullptr : level->vertices.data();
  whole.level_vertex_count = options.is_navmesh ? 0 : count(level->vertices);
  whole.level_indices = options.is_navmesh ? nullptr : level->indices.data();
  whole.level_triangle_count = options.is_navmesh ? 0 : count(level->indices) / 3;
  whole.links = surface->links.data();
  whole.link_count = count(surface->links);
  write_def(def, whole);
  return BESET_OK;
}

void beset_surface_info_init(beset_surface_info* info, size_t size) { init_def(info, size, {}); }

beset_status beset_level_get_surface_info(const beset_level* level, beset_surface_info* info,
                                          beset_error* error) {
  BESET_REQUIRE(level);
  BESET_TRY(validate_def(info, "beset_surface_info", error));
  const LevelSurface* surface = nullptr;
  BESET_TRY(need_surface(*level, surface, error));
  beset_surface_info whole = surface->info;
  whole.pieces = surface->pieces.data();
  whole.z_up = level->surface_options.z_up ? 1 : 0;
  write_def(info, whole);
  return BESET_OK;
}

beset_status beset_level_apply(const beset_level* level, beset_world* world, beset_error* error) {
  BESET_REQUIRE(level);
  const DefaultFloatMode mode;
  beset_world_def settings;
  beset_world_def_init(&settings, sizeof settings);
  BESET_TRY(beset_world_get(world, &settings, error));
  if (!level->indices.empty()) {
    return settings.dimensions == 3 ? apply_mesh(level, world, error)
                                    : apply_surface(level, settings.plane, world, error);
  }
  BESET_FAIL_IF(settings.dimensions != 2, BESET_UNSUPPORTED, "a level of tiles needs a 2D world");
  return apply_flat_level(*level, settings, world, error);
}
