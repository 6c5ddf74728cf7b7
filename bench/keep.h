// A level with storeys, with room for 2,000.
#pragma once

#include <string>

namespace beset::bench {

// Four storeys of twelve rooms like the roguelite's, with a ramp at each end, as an OBJ file.
std::string keep_text();

}  // namespace beset::bench
