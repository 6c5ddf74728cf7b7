// Likely mistakes in a kind's states: those that nothing leads to, and transitions that never hold
// or flicker.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

struct StateWarning {
  State state;  // whose place in the file is named
  std::string text;
};

std::vector<StateWarning> warnings_about_states(Play& play, Kind kind);

}  // namespace beset::lab
