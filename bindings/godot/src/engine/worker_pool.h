// Godot's WorkerThreadPool, lent to a step.
#pragma once

#include <beset/beset.h>

namespace beset::godot {

// A `count` of 0 is one for each processor.
beset_threads worker_threads(uint32_t count);

}  // namespace beset::godot
