// A level's markers as spawn points, targets and patrol zones.
#pragma once

#include "beset/levels.h"
#include "core/scenario/scenario.h"

namespace beset::lab {

struct LevelMarker {
  std::string name;
  std::string type;
  beset_marker_role role;
  Box box;
};

using LevelInfo = Def<beset_level_info, beset_level_info_init>;
LevelInfo info_of(const beset_level* level);
// Of a body that the scenario says nothing about.
float default_radius_in(const beset_level* level);
// None for null.
std::vector<LevelMarker> markers_of(const beset_level* level);
// The middles of those with this role.
std::vector<Vec> places_of(const std::vector<LevelMarker>& markers, beset_marker_role role);

// Changes, as --set takes them, for a scenario that has no spawns or no targets: they are at the
// markers that are named as its kinds, as players, or as what its kinds hunt.
std::vector<std::string> changes_for_markers(const Scenario& scenario, const beset_level* level);

// Turns each spawn and target that names markers into one for each marker. Throws BadInput.
void place_at_markers(Scenario& scenario, const beset_level* level);

}  // namespace beset::lab
