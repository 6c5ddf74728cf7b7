// What a file is allowed to say, but is probably a mistake.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

// Each is a whole line, which starts with the file's name.
std::vector<std::string> warnings_about(Play& play);
// Whether a layer that is named for walls was left out, or there is hardly any floor.
std::vector<std::string> warnings_about_walls(const beset_level* level);

}  // namespace beset::lab
