// Likely mistakes in a kind and its states, such as a state that nothing leads to, or a transition
// that never holds or flickers.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

struct StateWarning {
  State state;  // whose place in the file is named; or BESET_WHOLE_KIND
  std::string text;
};

std::vector<StateWarning> warnings_about_states(Play& play, Kind kind);

}  // namespace beset::lab
