#include "core/queries/area.h"

#include "common/math/segment.h"
#include "core/lists.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

bool outline_touches(const Outline& outline, Vec point, float radius) {
  bool is_inside = false;
  Vec from = planar(outline.corners.back());
  for (const Vec corner : outline.corners) {
    const Vec to = planar(corner);
    if (length(internal::nearest_on_segment(point, from, to) - point) <= radius) {
      return true;
    }
    // The even-odd rule, on a ray along x.
    if ((from.y > point.y) != (to.y > point.y) &&
        (cross(to - from, point - from) > 0) == (to.y > from.y)) {
      is_inside = !is_inside;
    }
    from = to;
  }
  return is_inside;
}

}  // namespace

Area::Area(const WallShape& shape, float floor_gap)
    : outlines_(outlines_of({&shape, 1})),
      box_(box_around(shape.points)),
      height_margin_(floor_gap > 0 ? floor_gap / 2 : internal::infinity) {
  if (shape.def.shape == BESET_SHAPE_CIRCLE) {
    circle_ = {shape.points[0], shape.def.radius};
  }
  for (const Outline& outline : outlines_) {
    box_ = box_.joined(box_around(outline.corners));
  }
}

bool Area::touches(Vec feet, float radius) const {
  const Vec outside = feet - box_.nearest_to(feet);
  if (length(planar(outside)) > radius || std::abs(outside.z) > height_margin_) {
    return false;
  }
  if (circle_) {
    return length(planar(feet - circle_->centre)) <= circle_->radius + radius;
  }
  return std::ranges::any_of(outlines_, [&](const Outline& outline) {
    return outline_touches(outline, planar(feet), radius);
  });
}

HazardAreas::HazardAreas(const World& world) {
  for (const WallShape& ground : grounds_of(world)) {
    if (ground.is_hazard()) {
      areas_.emplace_back(ground, settings_of(world).floor_gap);
    }
  }
}

}  // namespace beset::lab
