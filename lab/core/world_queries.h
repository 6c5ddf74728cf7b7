// What the API says of a world, as values. Each may throw BadInput.
#pragma once

#include <string>
#include <vector>

#include "core/bad_input.h"

namespace beset::lab {

WorldDef settings_of(const World& world);
// Its strings are the world's.
KindDef kind_of(const World& world, Kind kind);
std::vector<WaveDef> waves_of(const World& world);
// Whether a body there is clear of the walls and obstacles, and within the bounds.
bool body_fits(const World& world, Vec3 place, float radius);

// The kinds of target that it hunts.
std::vector<std::string> prey_of(const World& world, Kind kind);
std::vector<std::string> steering_of(const World& world, Kind kind, State state);

bool lists(const std::vector<std::string>& names, std::string_view name);

}  // namespace beset::lab
