// Whether a level's walls leave enemies a way to the player. The runtime's own routes answer, in a
// world that holds only the level.
#pragma once

#include <span>

#include "core/markers.h"

namespace beset::lab {

// Enemies of one size, and the places of the players that they hunt.
struct Pursuit {
  float radius = 0;
  std::vector<Vec> starts;
  std::vector<Vec> players;
};

// A 2D level's walls and bounds, in the axes of the lab. Throws BadInput.
World world_of(const beset_level* level);

// An even sample of many places, small enough to try, or else all of them.
std::vector<Vec> few_places_among(std::span<const Vec> places);

// Those of the starts that have no route.
std::vector<Vec> starts_cut_off(const beset_level* level, const Pursuit& pursuit);

// Says why some of the `enemies` have no route, if that is so.
std::optional<std::string> doubt_about_routes(const beset_level* level, const std::string& enemies,
                                              Pursuit pursuit);

}  // namespace beset::lab
