#include "core/surface/walker.h"

#include "core/queries/world_queries.h"

namespace beset::lab {

Walker::Walker(const World& world) : world_(world), settings_(settings_of(world)) {}

Vec Walker::ground_at(Vec point, float radius) const {
  const Vec3 given = to_api(settings_, point);
  Vec3 place{};
  require(
      Status::of(beset_surface_places, world_.handle(), &given, sizeof given, 1U, radius, &place));
  return to_lab(settings_, place);
}

float Walker::room_at(Vec feet, float most) const {
  float room = 0;
  require(world_.wall_distances(std::array{to_api(settings_, feet)}, most, &room));
  return room;
}

Vec Walker::walk(Vec feet, Vec towards, float radius) const {
  const Sweep move{to_api(settings_, feet), to_api(settings_, at_height(towards, feet.z)), radius};
  Vec3 end{};
  require(world_.query_moves({&move, 1}, BESET_ALL_LAYERS, 0, &end));
  return to_lab(settings_, end);
}

// A ray would not follow stairs, so this halves a walk until it no longer slides.
float Walker::clearance(Vec feet, Vec direction, float most, float radius) const {
  float clear = 0;
  for (float stride = most; clear < most && (stride == most || stride > radius / 4); stride /= 2) {
    const Vec goal = feet + direction * stride;
    if (const Vec end = walk(feet, goal, radius); length(planar(end - goal)) < radius / 8) {
      feet = end;
      clear += stride;
    }
  }
  return clear;
}

bool Walker::on_one_storey(Vec feet, Vec other) const {
  const float rise = std::abs(other.z - feet.z);
  if (rise < floor_gap()) {
    return true;
  }
  // Ground is seldom steeper than 2 in 1, and the test spares most walks.
  return rise < 2 * length(planar(other - feet)) &&
         length(walk(feet, other) - other) < floor_gap() / 2;
}

}  // namespace beset::lab
