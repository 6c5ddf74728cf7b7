// Times whole steps of 10,000 ships against Embree's casting of the same rays.
#pragma once

#include <string>
#include <vector>

namespace beset::bench {

// With no meshes, the asteroids are spheres.
void run_asteroids(const std::string& name, const std::vector<std::string>& meshes, bool with_peer);

}  // namespace beset::bench
