// The example of driven bodies, played on a Recast navmesh of a 3D level.
#pragma once

#include "navmesh.h"
#include "support/support.h"

namespace beset::test {

// Scatters `count` and a standing player. Returns where those ended that had not joined the
// player's pile by twice the time of the longest walk, and 20 s.
std::vector<Vec> stranded_when_driven(bench::Navmesh& navmesh, const std::string& steer,
                                      size_t count, uint64_t seed);

}  // namespace beset::test
