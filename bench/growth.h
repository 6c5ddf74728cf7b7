// Whether time and memory grow in proportion, from the usual size of each input to ten times it.
#pragma once

namespace beset::bench {

void run_growth(const char* name, bool with_peers);

}  // namespace beset::bench
