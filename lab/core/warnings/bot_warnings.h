// Settings that a bot file gives and its bot does not use.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

// Each starts with the bot file's name.
std::vector<std::string> warnings_about_bot_files(const Scenario& scenario);

}  // namespace beset::lab
