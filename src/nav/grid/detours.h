// Which way round the walls each hunter should go.
#pragma once

#include "nav/grid/route_cache.h"

namespace beset::internal {
// Brings the route columns up to date.
void find_detours(const RouteView& view, const Scenery& scenery, RouteCache& cache,
                  const Tick& tick);

// Those within `reach` of a change no longer count as far off.
void look_sooner_near(const RouteView& view, const Box& change, float reach);

void trace(const Route& route, const NavGrid& grid, Vec from, uint32_t flags, RouteTracer& tracer);

}  // namespace beset::internal
