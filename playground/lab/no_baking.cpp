// Recast and tinygltf are not built for the browser. A .surface file or an OBJ navmesh needs
// neither.
#include "level.h"
#include "surface/bake.h"

namespace beset::internal {

namespace {

constexpr const char* bake_it_first =
    "first bake this level, with beset level FILE --export level.surface, and drop that in";

}  // namespace

beset_status read_gltf(std::string /*bytes*/, const beset_level_def& def, beset_level& /*level*/,
                       beset_error* error) {
  return BESET_FAIL(error, BESET_UNSUPPORTED, "%s: %s", def.name, bake_it_first);
}

beset_status bake::bake_ground(const TriangleTree& /*level*/, const BakeSettings& /*settings*/,
                               double /*area*/, std::vector<Triangle>& /*ground*/,
                               beset_error* error) {
  return BESET_FAIL(error, BESET_UNSUPPORTED, "%s", bake_it_first);
}

}  // namespace beset::internal
