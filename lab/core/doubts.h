// What a file is allowed to say, but is probably a slip.
#pragma once

#include "core/play.h"

namespace beset::lab {

// Each is a whole line, which starts with the file's name.
std::vector<std::string> doubts_about(Play& play);

}  // namespace beset::lab
