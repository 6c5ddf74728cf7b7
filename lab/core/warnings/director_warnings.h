// Likely mistakes in a director: one that can do nothing, and settings that nothing uses.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

std::vector<std::string> warnings_about_director(const Play& play);

// The most that the target ever has, which a director may set. Zero is no limit.
uint32_t most_tokens_of(const Play& play, const TargetSpec& target);

}  // namespace beset::lab
