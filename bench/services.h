// What a game asks for round the step: hits and snapshots.
#pragma once

namespace beset::bench {

void run_sweeps(const char* name, bool with_peers);

void run_snapshots(const char* name, bool with_peers);

}  // namespace beset::bench
