// A snapshot's contents as a whole: which chunks there are, and how a draft that was read replaces
// a world.
#pragma once

#include "api/world.h"
#include "io/saves/envelope.h"

namespace beset::internal {

// With `scenery`, which holds the walls, the ground, the meshes and the surface, their chunks are
// left out.
void write_world(Serializer& serializer, Simulation& sim, const SceneryCopy* scenery = nullptr);
// Any fault stays in the serializer.
void read_world(Serializer& serializer, beset_world& world, const SceneryCopy* scenery = nullptr);

}  // namespace beset::internal
