// Compiles the file named by HWY_TARGET_INCLUDE once more for each instruction set. That file
// includes this one before any -inl.h file, and keeps its shared part under `#if HWY_ONCE`.
//
// There is no guard, since each pass comes through here again.
#include "core/simd/targets.h"
// Reads the settings above.
#include <hwy/foreach_target.h>
