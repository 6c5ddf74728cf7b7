// A body's whole way, for debugging. It works out fields that no body is in, and changes no route.
#pragma once

#include "nav/grid/route.h"

namespace beset::internal {

// At each point it follows the first of these that reaches there. Any may be null.
void trace_way(Tiles& tiles, Vec from, Window* back_way, std::array<const Route*, 2> routes,
               float most, RouteTracer& tracer);

}  // namespace beset::internal
