// Whether a level's walls leave enemies a way to the player. The runtime's own routes answer, in a
// world that holds only the level.
#pragma once

#include "core/level/markers.h"

namespace beset::lab {

// Enemies of one size, and the places of the players that they hunt.
struct Pursuit {
  float radius = 0;
  std::vector<Vec> starts;
  std::vector<Vec> players;
};

// A 2D level's walls and bounds, in the axes of the lab. Throws BadInput.
World world_of(const beset_level* level);

// Of more places than this, only an even sample is tried.
inline constexpr size_t most_places_tried = 200;

// Those of the starts that have no route.
std::vector<Vec> starts_cut_off(const beset_level* level, const Pursuit& pursuit);

// Says why some of the `enemies` have no route, if that is so.
std::optional<std::string> warning_about_routes(const beset_level* level,
                                                const std::string& enemies, Pursuit pursuit);

}  // namespace beset::lab
