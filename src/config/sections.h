// Readers for the sections of a world file. Each builds through the C API, so a file can say
// nothing that a game cannot.
#pragma once

#include "text/reader.h"

namespace beset::internal {

void read_wall(const Entry& wall, beset_world* world);
void read_kind(const Entry& kind, beset_world* world);

}  // namespace beset::internal
