// Whether places have a way to an anchor, at once. It uses only the cache, so it changes no route.
#pragma once

#include "nav/grid/survey.h"

namespace beset::internal {

class ReachTest {
 public:
  explicit ReachTest(const Allocator& allocator) : sources_(allocator), search_(allocator) {}

  // Only ways that stay within about `range` of the anchor count. False when there is no memory.
  [[nodiscard]] bool start(NavCache& cache, const Scenery& scenery, const Lattice& lattice,
                           const Ball& anchor, float range);
  // It searches only as far as it must to answer. The body fits at `place`. Nothing when there is
  // no memory.
  std::optional<bool> reaches(NavCache& cache, const Scenery& scenery, Vec place);
  // About how long that way is, or infinity.
  std::optional<float> walk_from(NavCache& cache, const Scenery& scenery, Vec place);

 private:
  [[nodiscard]] Vec nearest_inside(Vec point) const;

  Lattice lattice_;
  CellBox domain_;
  CellBox cells_;      // in range
  float outside_ = 0;  // how far the anchor is from the domain
  Sources sources_;
  PortalSearch search_;
};

}  // namespace beset::internal
