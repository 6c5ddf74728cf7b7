// A game of enemies that fight. Like the busy game, it can go on from any snapshot.
#pragma once

#include "busy_game.h"

namespace beset::test {

// `text` is that of tests/bindings/same_hash_fight.toml. `surface` is empty, or keep.surface.
World start_fight_game(std::string_view text, std::string_view surface, WorldDef def = {});
// The game's calls for the coming tick.
void stir_fight(World& world);

}  // namespace beset::test
