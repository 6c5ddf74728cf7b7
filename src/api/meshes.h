// The two halves of adding a mesh.
#pragma once

#include "api/world.h"

namespace beset::internal {

beset_status read_mesh(const Simulation& sim, const beset_mesh_def* def, Mesh& made,
                       beset_error* error);
beset_status adopt_mesh(Obstacles& obstacles, Mesh made, beset_mesh* mesh, beset_error* error);

// Checks and copies the triangles of `whose`, such as "a mesh", which may have at most so many.
beset_status read_triangles(const beset_mesh_def& def, const char* whose, uint32_t most,
                            Buffer<beset_vec3>& vertices, Buffer<uint32_t>& indices,
                            beset_error* error);

}  // namespace beset::internal
