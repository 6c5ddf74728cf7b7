// What `beset level` reports of a triangle mesh.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

struct MeshSummary {
  Box bounds;
  bool is_closed;  // so that the runtime gives it an inside
};

// `mesh` has at least one triangle, and packed vertices.
MeshSummary summary_of(const MeshDef& mesh);

}  // namespace beset::lab
