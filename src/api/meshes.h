// The two halves of adding a mesh.
#pragma once

#include "api/world.h"

namespace beset::internal {

beset_status read_mesh(const Simulation& sim, const beset_mesh_def* def, Mesh& made,
                       beset_error* error);
beset_status adopt_mesh(Obstacles& obstacles, Mesh made, beset_mesh* mesh, beset_error* error);

}  // namespace beset::internal
