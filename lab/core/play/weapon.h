// A weapon aims itself, as in a survivors-like, for the most hits.
#pragma once

#include "core/play/scene.h"

namespace beset::lab {

struct ShotResult {
  Scene::Shot shot;
  std::vector<uint32_t> victims;  // by their numbers
};

// With no victims if nobody can be hit. Walls and floors stop a beam, and shelter from a blast.
ShotResult aim(const WeaponSpec& weapon, Vec muzzle, const Scene& scene, World& world);
// The same for a person who aims, at a point.
ShotResult fire_at(Vec point, const WeaponSpec& weapon, Vec muzzle, const Scene& scene,
                   World& world);

}  // namespace beset::lab
