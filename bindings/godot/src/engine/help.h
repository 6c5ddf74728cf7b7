// A class's page in the editor's help.
#pragma once

#include "engine/class.h"

namespace beset::godot {

// Only the editor can take it.
void add_help(const Class& described);

}  // namespace beset::godot
