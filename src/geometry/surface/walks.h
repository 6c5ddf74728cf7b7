// Going from triangle to triangle, which is what keeps a question on its own storey.
#pragma once

#include "geometry/surface/surface.h"

namespace beset::internal {

struct WalkEnd {
  Spot spot;
  float share;  // of the way that it went. Under 1, it has stopped where the ground ends
};

// In a straight line from above. It starts on the ground.
WalkEnd walk_straight(const Surface& surface, const Spot& from, Vec to);

// Visits each edge of the ground that meets the capsule, and that can be come to from triangle
// `start` without leaving it. A navmesh's edges are already inset, so their faces have a negative
// radius, of up to `give`. With no visitor, it stops at the first. Returns whether there are none.
bool visit_edges(const Surface& surface, const Spot& start, const Face& capsule, float give,
                 FaceVisitor* visitor);

// Whether a capsule that starts on the ground is clear of its edges, if that can be told from
// above. For a long one, that is far quicker than a flood.
std::optional<bool> is_clear_from_above(const Surface& surface, const Face& capsule, float give);

}  // namespace beset::internal
