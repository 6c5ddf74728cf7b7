// Timers and effects count ticks, so a new tick rate would stretch or shrink those that are
// running.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/state_memory.h"

namespace beset::internal {

// Keeps their seconds. `ratio` is the new tick rate over the old.
void retime(const Agents& agents, StateMemory& memory, Effects& effects, uint64_t tick,
            double ratio);
// The same for clocks that each hold a tick's stamp.
void retime_clocks(std::span<uint32_t> clocks, uint64_t tick, double ratio);

}  // namespace beset::internal
