// A kind's lists of names, read through the API.
#pragma once

#include <string>
#include <vector>

#include "core/bad_input.h"

namespace beset::lab {

// The kinds of target that it hunts.
std::vector<std::string> prey_of(const World& world, Kind kind);
std::vector<std::string> steering_of(const World& world, Kind kind, State state);

bool lists(const std::vector<std::string>& names, std::string_view name);

}  // namespace beset::lab
