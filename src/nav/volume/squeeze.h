// Getting past an edge, or through a hole, that a straight line only just misses.
#pragma once

#include <optional>

#include "geometry/still_solids.h"

namespace beset::internal {

// A body follows a thin, clear line to `end`, and slides aside from all that it brushes. This is
// the place where it is first pushed furthest, or `end` if it never is. Nothing if it cannot get
// by.
std::optional<Vec> squeeze_past(const StillSolids& solids, const Ball& body, Vec end);

}  // namespace beset::internal
