// All that a game can read back from a world, as lines of text.
#pragma once

#include <string>
#include <vector>

#include "beset/beset.hpp"

namespace beset::test {

// Stored listings are compared with these lines, so a later release adds lines and changes none.
// The world is spent: the last lines come from calls that change it.
std::vector<std::string> list_world(World world);
// Of those, the lines about surfaces and links.
std::vector<std::string> list_surfaces(World world);

}  // namespace beset::test
