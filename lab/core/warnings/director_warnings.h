// Likely mistakes in a director: one that can do nothing, and settings that nothing uses.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

std::vector<std::string> warnings_about_director(const Play& play);

}  // namespace beset::lab
