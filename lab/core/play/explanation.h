// Why an enemy does what it does, in words.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

// Lines of text. Ids are those of a trace.
std::vector<std::string> explanation_of(Play& play, const Scene::Body& enemy);

}  // namespace beset::lab
