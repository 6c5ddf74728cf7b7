// Ships after a target that flies through one of Moving AI's voxel maps.
#pragma once

#include <string>

namespace beset::bench {

// `map` is a .3dmap, with its .3dscen beside it.
void run_voxels(const char* name, const std::string& map, bool with_peers);

}  // namespace beset::bench
