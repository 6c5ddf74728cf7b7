// Finding places for a scenario's enemies, in a world that already has its walls.
#pragma once

#include "core/play/scene.h"

namespace beset::lab {

// The fewest cells along each axis of a grid that holds that many.
uint32_t grid_side(uint32_t count, uint32_t dimensions);
// The centre of one of those equal cells.
Vec grid_place(const Box& area, uint32_t index, uint32_t side, uint32_t dimensions);

// Spawns every [[spawn]]. Throws BadInput.
std::vector<Enemy> spawn_all(const Scenario& scenario, World& world);

// Spawns the one at `index` in `spec` again, as far as it can be from the players, up to two
// seconds of their run. `number` is its own, as in a Scene.
Enemy respawn_one(const Scenario& scenario, const SpawnSpec& spec, uint32_t index, uint32_t number,
                  const Scene& scene, World& world);

}  // namespace beset::lab
