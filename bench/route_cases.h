// What routes cost beside the time of a usual step: spikes, rollback and memory.
#pragma once

#include <string>

namespace beset::bench {

// `maps` is the folder of the Moving AI maps.
void run_route_spikes(const char* name, const std::string& maps);
void run_rollback(const char* name, const std::string& maps);
void run_route_memory(const char* name, const std::string& maps);

}  // namespace beset::bench
