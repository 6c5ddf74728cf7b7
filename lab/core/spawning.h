#pragma once

#include "core/scenario.h"

namespace beset::lab {

// Spawns every [[spawn]] into a world that already has its walls. Throws BadInput.
std::vector<Enemy> spawn_all(const Scenario& scenario, World& world);

}  // namespace beset::lab
