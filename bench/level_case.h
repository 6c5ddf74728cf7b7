// 10,000 enemies of three sizes hunt four running players through a published level.
#pragma once

#include "core/level/level_file.h"

namespace beset::bench {

// A map or a mesh that names no other file. Throws BadInput.
lab::Level read_level_file(const std::string& path);

void run_level(const char* name, const std::string& map, bool with_peers);

}  // namespace beset::bench
