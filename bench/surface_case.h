// Enemies hunt two running players over a published 3D level, beside DetourCrowd.
#pragma once

#include <string>

namespace beset::bench {

struct SurfaceCase {
  const char* name;
  size_t enemies;
  const char* file;
};

void run_surface(const SurfaceCase& test, const std::string& folder, bool with_peers);

// The roguelite's kinds, in its proportions, all over a mesh, or with no path, a keep with storeys.
void run_roguelite(const char* name, const std::string& path, bool with_peers);

}  // namespace beset::bench
