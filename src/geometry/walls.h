// The scenery as one kind of body meets it. The questions here are about the bounds and the walls
// of a 2D world, unless they say otherwise; `solids` answers for the rest.
//
// On a surface, the edges of the ground are walls too, and each point is on the storey that a
// straight walk to it from one spot comes to.
#pragma once

#include <functional>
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

  [[nodiscard]] Walls flying_over(uint32_t layers) const {
    Walls other = *this;
    other.felt_ = ~layers;
    return other;
  }
  // The same for a body that stands there.
  [[nodiscard]] Walls from(const Spot& spot) const {
    Walls other = *this;
    other.spot_ = spot;
    return other;
  }
  // The same with only these faces, which is quicker for many questions about one spot.
  [[nodiscard]] Walls with_only(std::span<const Face* const> faces) const {
    Walls fewer = *this;
    fewer.few_ = faces;
    return fewer;
  }
  [[nodiscard]] const Scenery& scenery() const { return *scenery_; }

  // Rises with every change to the walls or the bounds.
  [[nodiscard]] uint64_t revision() const {
    return shapes().revision() + scenery_->bounds_revision + scenery_->surface.history.revision;
  }
  [[nodiscard]] const std::optional<Box>& bounds() const { return scenery_->bounds(); }
  // Bounds alone are convex, so they never stand between two bodies.
  [[nodiscard]] bool has_faces() const { return shapes().has_faces() || is_on_surface(); }
  [[nodiscard]] bool has_any() const { return has_faces() || bounds().has_value(); }
  // Of the walls, without the bounds.
  [[nodiscard]] const Box& extent() const {
    return is_on_surface() ? scenery_->surface.history.extent : shapes().extent();
  }

  [[nodiscard]] bool is_on_surface() const { return scenery_->surface.is_in_use(); }
  [[nodiscard]] const Spot& spot() const { return spot_; }
  // The body as it would stand at that point. It has no triangle where its storey has no ground.
  [[nodiscard]] Spot locate(Vec point) const {
    return is_on_surface() ? locate_on_surface(point) : Spot{{point, spot_.radius}, spot_.height};
  }
  // Whether that is the storey that it would stand on there.
  [[nodiscard]] bool leads_to(const Spot& other) const;
  // Takes the spot along, and returns where it ends. It stays put if it would leave the ground.
  Vec move_to(Vec point) {
    return is_on_surface() ? move_on_surface(point) : (spot_.centre = point);
  }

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
    if (is_on_surface()) {
      visit_on_surface(capsule, VisitFaces(std::ref(visit)));
      return;
    }
    for_each_flat_face(capsule, visit);
  }
  // The same for the walls of every storey, and not the ground's edges.
  template <class Visit>
  void for_each_flat_face(const Face& capsule, Visit visit) const {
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
  // Whether the point is off the ground, or in a box, polygon or tile of a 2D world. Gaps do not
  // show that.
  [[nodiscard]] bool in_outline(Vec point) const;
  // Negative inside anything solid, obstacles too; at most `range` outside.
  [[nodiscard]] float signed_distance(Vec point, float range) const;

  // The share of the line from a to b that comes before any wall. The bounds are not tested.
  [[nodiscard]] float open_share(Vec a, Vec b) const;

  // Whether a circle can slide from a to b. The bounds are not tested.
  [[nodiscard]] bool is_clear(Vec a, Vec b, float radius) const {
    return is_on_surface() ? is_clear_on_surface({a, b, radius})
                           : shapes().is_clear(a, b, radius, felt_);
  }
  // The same from the spot to `stop`, and on from there as a thin line to another spot.
  [[nodiscard]] bool is_clear_to(const Spot& other, Vec stop, float radius) const;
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

  // In surface/storeys.cpp.
  [[nodiscard]] float give() const;
  [[nodiscard]] Spot locate_on_surface(Vec point) const;
  Vec move_on_surface(Vec point);
  [[nodiscard]] bool lies_on(const Wall& wall, const Spot& ground) const;
  // With no visitor, it stops at the first face, and returns whether there are none.
  bool visit_shapes(const Shapes& all, const Spot& start, const Face& capsule,
                    FaceVisitor* visitor) const;
  void visit_on_surface(const Face& capsule, FaceVisitor&& visitor) const;
  [[nodiscard]] bool in_outline_on_surface(Vec point) const;
  [[nodiscard]] bool is_clear_on_surface(const Face& capsule) const;
  [[nodiscard]] float open_share_on_surface(Vec a, Vec b) const;

  const Scenery* scenery_;
  uint32_t felt_;  // layers
  std::optional<std::span<const Face* const>> few_;
  Spot spot_;
};

}  // namespace beset::internal
