// One of the header's functions as a method.
#pragma once

#include "api/schema.h"

namespace beset::godot {

// All but its body. Outputs are returned, and a call with none returns an Error.
Method signature_of(const Call& call);

// `arguments` are in the order of that signature.
Variant run_call(const Call& call, beset_world* world, Arguments arguments);

}  // namespace beset::godot
