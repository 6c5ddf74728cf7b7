// How fast a horde pours through doors.
#pragma once

namespace beset::bench {

void run_doors(const char* name, bool with_peers);

}  // namespace beset::bench
