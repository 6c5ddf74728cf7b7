// Queries on a surface, where a body is an upright cylinder. A form's z is height.
#pragma once

#include "geometry/neighbours/neighbour_grid.h"
#include "geometry/queries/hit_list.h"

namespace beset::internal {

struct UprightBody {
  UprightBody(const Agents& agents, const Bodies& bodies, uint32_t row)
      : feet(bodies.spot(row).feet()),
        radius(bodies.radius[row]),
        tallness(agents.kind_of(row).tallness(radius)) {}

  [[nodiscard]] Vec middle() const { return feet + Vec{0, 0, tallness / 2}; }
  // Negative inside it.
  [[nodiscard]] float gap_to(Vec point) const {
    const float aside = length(in_plan(point - feet)) - radius;
    const float beyond = std::abs(point.z - middle().z) - tallness / 2;
    return beyond > 0 ? length({std::max(aside, 0.0F), beyond}) : aside;
  }

  Vec feet;
  float radius;
  float tallness;
};

// As search_in.
void search_upright(const Form& form, const Agents& agents, const Bodies& bodies,
                    const NeighbourGrid& grid, HitList& hits);

}  // namespace beset::internal
