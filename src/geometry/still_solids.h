// The solids that stand still, which are what routes in 3D lead round.
#pragma once

#include "geometry/casts.h"

namespace beset::internal {

class StillSolids {
 public:
  // It leaves out the rocks whose radius is at most `rock_radius`.
  explicit StillSolids(const Solids& solids, float rock_radius = 0)
      : solids_(solids), rock_radius_(rock_radius) {}

  [[nodiscard]] bool empty() const { return solids_.most_bulk <= rock_radius_; }

  // The smallest gap, or `range` and no normal. A mesh is only its surface.
  [[nodiscard]] Gap nearest(Vec point, float range) const {
    return solids_.nearest(point, range, false, rock_radius_);
  }

  // How far a body runs along the unit vector `direction`, up to `most`.
  [[nodiscard]] float run(const Ball& body, Vec direction, float most) const {
    return empty() || most <= 0
               ? most
               : cast_at_solids(solids_, {body.centre, direction, most, body.radius, rock_radius_},
                                solids_.simd)
                     .distance;
  }

  // Whether a body can go straight to a point, or to `short_by` before it.
  [[nodiscard]] bool is_clear(const Ball& body, Vec end, float short_by = 0) const {
    const float distance = length(end - body.centre) - short_by;
    return run(body, normalized_or(end - body.centre, {1, 0, 0}), distance) == distance;
  }

  // The same, until it touches another. A body that scrapes along a solid may still go on.
  [[nodiscard]] bool can_touch(const Ball& body, const Ball& other) const {
    constexpr float scraping = 0.98F;
    return is_clear({body.centre, scraping * body.radius}, other.centre,
                    body.radius + other.radius);
  }

 private:
  const Solids& solids_;
  float rock_radius_;
};

}  // namespace beset::internal
