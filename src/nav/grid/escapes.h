// Routes away from a threat. Each is a single flow field round it, which leads out by the exits and
// keeps clear of the threat on the way.
#pragma once

#include "nav/grid/route.h"

namespace beset::internal {

// Zero if it is cornered, and nothing if the field does not reach it. The route is one for escapes.
std::optional<Vec> escape_direction(Workshop& shop, Route& route, const Ball& body);

}  // namespace beset::internal
