// The paths that `waypoints` walks.
#include "api/world.h"

using namespace beset::internal;

beset_status beset_path_set(beset_world* world, const char* name, const beset_vec3* points,
                            size_t stride, uint32_t count, beset_path* path, beset_error* error) {
  BESET_ENTER();
  Path made(sim.allocator);
  BESET_TRY(made.name.set(name, "a path", error));
  BESET_TRY(validate_length(count, limits::points_per_path, "a path", "points", error));
  const Strided<beset_vec3> given(points, stride);
  BESET_TRY(given.validate(count, "point", error));
  Buffer<Path>& all = sim.paths.list;
  const uint32_t index = sim.paths.find(name);
  BESET_TRY(validate_length(index + 1, limits::paths, "a world", "paths", error));
  BESET_NEED_MEMORY(made.as_given.resize(count));
  for (uint32_t point = 0; point < count; ++point) {
    // With its height, since a surface may be added later.
    made.as_given[point] = given[point];
    BESET_TRY(validate_vector(as_given(given[point]), "point", point, error));
  }
  BESET_NEED_MEMORY(made.convert_points(sim.settings) && all.reserve_more(1));
  all.put_reserved(index, std::move(made));
  if (path != nullptr) {
    *path = index;
  }
  return BESET_OK;
}

uint32_t beset_path_count(const beset_world* world) {
  return world != nullptr ? world->sim->paths.list.count() : 0;
}

beset_status beset_path_find(const beset_world* world, const char* name, beset_path* path,
                             beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(name);
  BESET_REQUIRE(path);
  return find_name("path", name, sim.paths.list, path, error,
                   [](const Path& known) { return known.name.c_str(); });
}

void beset_path_info_init(beset_path_info* info, size_t size) { init_def(info, size, {}); }

beset_status beset_path_get(const beset_world* world, beset_path path, beset_path_info* info,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(info, "beset_path_info", error));
  BESET_FAIL_IF(path >= sim.paths.list.size(), BESET_NOT_FOUND, "there is no path %u: there are %u",
                path, sim.paths.list.count());
  const Path& found = sim.paths.list[path];
  write_def(info, {0, found.name.c_str(), found.as_given.data(), found.as_given.count()});
  return BESET_OK;
}
