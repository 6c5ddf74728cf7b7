// BesetInstances: one kind's enemies as the buffer of a MultiMesh.
#pragma once

#include "engine/class.h"

namespace beset::godot {

Class describe_instances();

}  // namespace beset::godot
