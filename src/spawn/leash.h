// Brings stragglers back ahead of their targets, since no steering catches a faster runner.
#pragma once

#include "spawn/places.h"

namespace beset::internal {

inline constexpr uint32_t most_leashed_a_tick = 128;

void pull_leashes(const SpawnView& view, Buffer<beset_event>& events);

}  // namespace beset::internal
