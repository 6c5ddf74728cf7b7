#pragma once

#include "core/level/markers.h"

namespace beset::lab {

// Changes, as --set takes them, that make a scenario of a bare level: a standing player and a
// horde that can reach it, at the level's markers where it has them. Throws BadInput.
std::vector<std::string> changes_for_default_horde(const beset_level* level,
                                                   const std::string& name);

}  // namespace beset::lab
