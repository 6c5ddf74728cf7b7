// A .surface file is the runtime's own, so the runtime reads it, in a world made for the purpose.
#include <memory>

#include "common/definitions.h"
#include "level.h"

namespace beset::internal {

namespace {

using ScratchWorld = std::unique_ptr<beset_world, void (*)(beset_world*)>;

beset_status load_in_scratch_world(std::string_view bytes, beset_plane plane, ScratchWorld& world,
                                   beset_surface_def& def, beset_error* error) {
  beset_world_def settings;
  beset_world_def_init(&settings, sizeof settings);
  settings.capacity = 1;
  settings.plane = plane;
  beset_world* made = nullptr;
  BESET_TRY(beset_world_create(&settings, &made, error));
  world.reset(made);
  beset_surface surface{};
  BESET_TRY(beset_surface_load(made, bytes.data(), bytes.size(), &surface, error));
  beset_surface_def_init(&def, sizeof def);
  return beset_surface_get(made, surface, &def, error);
}

}  // namespace

beset_status read_surface_file(std::string_view bytes, const char* name, beset_level& level,
                               beset_error* error) {
  level.format = "surface";
  level.rule = "as it was saved";
  BESET_FAIL_IF(level.tile_size != 1, BESET_UNSUPPORTED,
                "%s: a .surface file is already in world units, so it takes no tile_size", name);
  ScratchWorld world(nullptr, beset_world_destroy);
  beset_surface_def def{};
  beset_error fault{};
  // Only a world with the file's own up takes it.
  const bool z_up = load_in_scratch_world(bytes, BESET_PLANE_XZ, world, def, &fault) != BESET_OK;
  BESET_FAIL_IF(
      z_up && load_in_scratch_world(bytes, BESET_PLANE_XY, world, def, nullptr) != BESET_OK,
      fault.status, "%s: %s", name, fault.message);
  BESET_FAIL_IF(def.triangle_count == 0, BESET_NOT_FOUND, "%s: it has no ground", name);
  level.surface_options = {{.step = def.step, .headroom = def.headroom},
                           z_up,
                           def.level_triangle_count == 0,
                           def.radius};
  LevelSurface& surface = level.surface.emplace();
  surface.vertices.assign(def.vertices, def.vertices + def.vertex_count);
  surface.indices.assign(def.indices, def.indices + 3 * size_t{def.triangle_count});
  surface.links.assign(def.links, def.links + def.link_count);
  survey_surface(level.surface_options, surface);
  if (level.surface_options.is_navmesh) {
    level.vertices = surface.vertices;
    level.indices = surface.indices;
  } else {
    level.vertices.assign(def.level_vertices, def.level_vertices + def.level_vertex_count);
    level.indices.assign(def.level_indices,
                         def.level_indices + 3 * size_t{def.level_triangle_count});
  }
  return BESET_OK;
}

}  // namespace beset::internal
