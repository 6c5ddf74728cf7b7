// The game's part in enemies' attacks: it follows wind-ups, flies shots, and lands blows.
#pragma once

#include "core/play/battlefield.h"

namespace beset::lab {

// Whether the last step left any of that to do.
bool has_attacks_to_play(const Scene& scene, const World& world);

// After a step. It keeps the scene's wind-ups and projectiles, leaves each player the blow that it
// took, and hurts or heals prey.
void play_attacks(const Battlefield& field);

}  // namespace beset::lab
