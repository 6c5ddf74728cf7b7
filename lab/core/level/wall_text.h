#pragma once

#include <string>

#include "beset/beset.hpp"

namespace beset::lab {

// A world file with the bounds and the walls of a 2D world.
std::string walls_as_text(const World& world);

}  // namespace beset::lab
