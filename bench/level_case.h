// 10,000 enemies of three sizes hunt four running players through a published level.
#pragma once

#include <string>

namespace beset::bench {

void run_level(const char* name, const std::string& map, bool with_peers);

}  // namespace beset::bench
