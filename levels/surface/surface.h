// A 3D level's ground, in the API's terms.
#pragma once

#include <string>
#include <vector>

#include "beset/levels.h"
#include "surface/triangles.h"

namespace beset::internal {

struct SurfaceOptions {
  bake::BakeSettings settings;
  bool z_up = false;
  bool is_navmesh = false;  // the level's triangles are the ground, and it has no others
  float radius = 0;
};

struct LevelSurface {
  std::vector<beset_vec3> vertices;
  std::vector<uint32_t> indices;
  std::vector<beset_link_def> links;
  std::vector<uint32_t> pieces;
  beset_surface_info info{};
  std::string warning;
};

beset_status read_surface_options(const beset_level_def& def, SurfaceOptions& options,
                                  beset_error* error);

// Bakes the level, or takes its navmesh. Its messages leave the file's name out.
beset_status make_surface(const beset_level& level, LevelSurface& surface, beset_error* error);

// Fills the pieces and the info of a surface that has its triangles.
void survey_surface(const SurfaceOptions& options, LevelSurface& surface);

}  // namespace beset::internal
