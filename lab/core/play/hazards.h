// The game's part in hazards and blasts: it deals their damage.
#pragma once

#include "core/play/battlefield.h"

namespace beset::lab {

// Makes the scene's hazards those of the world. One that it already has keeps its thrower.
void list_hazards(const Battlefield& field);
// A target's weapon, which lands later.
void throw_blast(const Battlefield& field, size_t target, Vec place, const WeaponSpec& weapon);

// After a step. It leaves each player what it was burnt by, and hurts enemies. A blast that has
// landed stays in the scene for this tick. Returns how many died of the players' blasts.
uint32_t play_hazards(const Battlefield& field);

// Deals a weapon's damage, and tells the survivors who did. Returns how many died.
uint32_t hit_with_weapon(const Battlefield& field, size_t target, std::span<const uint32_t> victims,
                         float damage);

}  // namespace beset::lab
