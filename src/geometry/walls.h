// The scenery as one kind of body meets it. The questions here are about the bounds and the walls
// of a 2D world, unless they say otherwise; `solids` answers for the rest.
#pragma once

#include "geometry/scenery.h"

namespace beset::internal {

class Walls {
 public:
  explicit Walls(const Scenery& scenery, uint32_t flown_over = 0)
      : dimensions(scenery.dimensions),
        obstacles(scenery.obstacles),
        solids(scenery.solids),
        scenery_(&scenery),
        felt_(~flown_over) {}

  [[nodiscard]] Walls flying_over(uint32_t layers) const { return Walls(*scenery_, layers); }
  // The same with only these faces, which is quicker for many questions about one spot.
  [[nodiscard]] Walls with_only(std::span<const Face* const> faces) const {
    Walls fewer = *this;
    fewer.few_ = faces;
    return fewer;
  }
  [[nodiscard]] const Scenery& scenery() const { return *scenery_; }

  // Rises with every change to the walls or the bounds.
  [[nodiscard]] uint64_t revision() const {
    return shapes().revision() + scenery_->bounds_revision;
  }
  [[nodiscard]] const std::optional<Box>& bounds() const { return scenery_->bounds(); }
  // Bounds alone are convex, so they never stand between two bodies.
  [[nodiscard]] bool has_faces() const { return shapes().has_faces(); }
  [[nodiscard]] bool has_any() const { return has_faces() || bounds().has_value(); }
  // Of the walls, without the bounds.
  [[nodiscard]] const Box& extent() const { return shapes().extent(); }

  // Visits the gap to each face within `range` of the point, some more than once.
  template <class Visit>
  void for_each_gap(Vec point, float range, Visit visit, bool with_bounds = true) const {
    const auto offer = [&](const Gap& gap) {
      if (gap.distance < range) {
        visit(gap);
      }
    };
    const std::optional<Box>& box = bounds();
    for (uint32_t axis = 0; with_bounds && box && axis < dimensions; ++axis) {
      Vec inwards;
      inwards[axis] = 1;
      offer({inwards, point[axis] - box->low[axis]});
      offer({Vec{} - inwards, box->high[axis] - point[axis]});
    }
    for_each_face({point, point, range}, [&](const Face& face) {
      const Vec away = point - nearest_on_segment(point, face.a, face.b);
      if (length_squared(away) < square(range + face.radius)) {
        const float size = length(away);
        visit(size > 0 ? Gap{away * (1 / size), size - face.radius}
                       : Gap{normalized_or(left_of(face.b - face.a), {1, 0}), -face.radius});
      }
    });
  }

  // Visits each face that may meet the capsule, some more than once.
  template <class Visit>
  void for_each_face(const Face& capsule, Visit visit) const {
    if (few_) {
      std::ranges::for_each(*few_, [&](const Face* face) { visit(*face); });
      return;
    }
    shapes().all_faces_near(capsule, felt_, [&](const Face& face) {
      visit(face);
      return true;
    });
  }

  // To the nearest side of the bounds; vast if there are none.
  [[nodiscard]] float room_in_bounds(Vec point) const;
  // A quick distance that no face is nearer than. It is zero or less among the walls.
  [[nodiscard]] float open_ground(Vec point) const;
  // The smallest gap, or `range` and no normal.
  [[nodiscard]] Gap nearest(Vec point, float range, bool with_bounds = true) const;
  // Whether the point is in a box, polygon or tile of a 2D world, which gaps do not show.
  [[nodiscard]] bool in_outline(Vec point) const;
  // Negative inside anything solid, obstacles too; at most `range` outside.
  [[nodiscard]] float signed_distance(Vec point, float range) const;

  // The share of the line from a to b that comes before any wall. The bounds are not tested.
  [[nodiscard]] float open_share(Vec a, Vec b) const;

  // Whether a circle can slide from a to b. The bounds are not tested.
  [[nodiscard]] bool is_clear(Vec a, Vec b, float radius) const {
    return shapes().is_clear(a, b, radius, felt_);
  }
  // The smallest gap from any wall to the segment, or `range` and no normal.
  [[nodiscard]] Gap nearest_to_segment(Vec a, Vec b, float range) const;

  [[nodiscard]] Footing footing_at(Vec point) const;
  // Whether the line from a to b stays on one sort of ground.
  [[nodiscard]] bool is_easy_going(Vec a, Vec b) const;

  uint32_t dimensions;
  const Obstacles& obstacles;
  const Solids& solids;

 private:
  [[nodiscard]] const Shapes& shapes() const { return scenery_->walls; }

  const Scenery* scenery_;
  uint32_t felt_;  // layers
  std::optional<std::span<const Face* const>> few_;
};

}  // namespace beset::internal
