// Scenes that might cost far more than usual, each beside a plain chase in the same run.
#pragma once

namespace beset::bench {

void run_cliffs(const char* name, bool with_peers);
void run_stack(const char* name, bool with_peers);
void run_spread_and_piled(const char* name, bool with_peers);
void run_million(const char* name, bool with_peers);

}  // namespace beset::bench
