// The way that a body takes through a distance field, from wherever it is in its cell.
#pragma once

#include "nav/surface/distance_field.h"

namespace beset::internal {

struct FieldHeading {
  Detour detour;
  float distance = 0;  // by the field
};

class FieldReader {
 public:
  FieldReader(FieldShop& shop, const DistanceField& field) : shop_(shop), field_(field) {}

  // Each gives nothing if the field does not reach the body.
  std::optional<FieldHeading> heading(const Spot& body);
  std::optional<float> distance(const Spot& body);

  // For about so many cells.
  void trace(const Spot& body, float most, RouteTracer& tracer);

 private:
  // A node that the field has reached, or none.
  struct Waypoint {
    explicit operator bool() const { return node != nullptr; }

    const NodeTile* tile = nullptr;
    const GroundNode* node = nullptr;
    Cell place = {};
    float distance = infinity;
  };
  // Where the way leads from one.
  struct Onwards {
    Vec aim;  // zero at its end
    Waypoint next = {};
    Crossing crossing = {};
  };
  struct Nearby {
    std::array<Waypoint, 48> list;
    size_t count = 0;
  };

  // False if the field has not come to it.
  bool turn_to(Cell place);
  Waypoint waypoint(Cell place, uint32_t index);
  Waypoint own_waypoint(const Spot& body);
  // From a regular node.
  Vec downhill(const Waypoint& from);
  Onwards onwards(const Waypoint& from);
  void gather(const Spot& body, int32_t reach, Nearby& nearby);
  Waypoint best_waypoint(const Walls& walls, Nearby& nearby);
  Crossing crossing_among(const Walls& walls, const Nearby& nearby, float least);
  std::optional<FieldHeading> heading_among_walls(const Spot& body, const Waypoint& own);

  FieldShop& shop_;
  const DistanceField& field_;
  // The last tile that was asked about.
  std::optional<Cell> place_;
  const NodeTile* tile_ = nullptr;
  std::span<const float> distances_;
};

}  // namespace beset::internal
