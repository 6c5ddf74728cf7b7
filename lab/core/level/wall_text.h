#pragma once

#include <string>

#include "beset/beset.hpp"

namespace beset::lab {

inline constexpr std::string_view end_of_export =
    "# The next export keeps what is below this line.";

// A world file with the bounds and the walls of a 2D world.
std::string walls_as_text(const World& world);

}  // namespace beset::lab
