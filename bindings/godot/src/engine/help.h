// A class's page in the editor's help.
#pragma once

#include "engine/class.h"

namespace beset::godot {

// Only the editor can take it.
void add_help(const Class& described);

// When the editor finds a new extension, it reloads its help on a thread, and crashes if it quits
// before that has ended, as `--headless --import` does (Godot's bug 111048). This has it wait.
void finish_loading_help();

}  // namespace beset::godot
