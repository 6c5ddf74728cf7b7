// The scenery as one kind of body meets it. The questions here are about the bounds and the walls
// of a 2D world, unless they say otherwise; `solids` answers for the rest.
//
// Hazards are walls to a filter that avoids them. On a surface, so are the edges of the ground, and
// each point is on the storey that a straight walk to it from one spot comes to.
#pragma once

#include <functional>
#include "geometry/scenery.h"

namespace beset::internal {

// A body stops this short of a blast, so that the game's query never finds it touching one. At a
// lasting hazard, that could close a tight gap for good.
inline constexpr float blast_margin_in_radii = 0.02F;

class Walls {
 public:
  explicit Walls(const Scenery& scenery, uint32_t filter = 0)
      : dimensions(scenery.dimensions),
        obstacles(scenery.obstacles),
        solids(scenery.solids),
        scenery_(&scenery),
        filter_(filter) {}

  [[nodiscard]] Walls with_filter(uint32_t filter) const {
    Walls other = *this;
    other.filter_ = filter;
    return other;
  }
  // As a shot finds them, that only those layers stop.
  [[nodiscard]] Walls as_cover(beset_layers layers = BESET_ALL_LAYERS) const {
    return with_filter(wall_filter::only_layers(layers) | wall_filter::sees);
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

  // Rises with every change to the walls, the ground or the bounds.
  [[nodiscard]] uint64_t revision() const {
    return shapes().revision() + scenery_->grounds.revision() + scenery_->bounds_revision +
           scenery_->surface.history.revision;
  }
  [[nodiscard]] const std::optional<Box>& bounds() const { return scenery_->bounds(); }
  // Bounds alone are convex, so they never stand between two bodies.
  [[nodiscard]] bool has_faces() const {
    return shapes().has_faces() || is_on_surface() || has_barriers();
  }
  // Whether there is any ground that is a wall to it.
  [[nodiscard]] bool has_barriers() const {
    return scenery_->grounds.has_any(filter_ & wall_filter::of_an_enemy);
  }
  [[nodiscard]] bool has_any() const { return has_faces() || bounds().has_value(); }
  // Of the walls, without the bounds.
  [[nodiscard]] Box extent() const {
    if (is_on_surface()) {
      return scenery_->surface.history.extent;
    }
    const Box& ground = scenery_->grounds.extent();
    return !has_barriers() ? shapes().extent()
                           : (shapes().has_faces() ? shapes().extent().joined(ground) : ground);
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
      const float radius = radius_of(face);
      if (length_squared(away) < square(range + radius)) {
        const float size = length(away);
        visit(size > 0 ? Gap{away * (1 / size), size - radius}
                       : Gap{normalized_or(left_of(face.b - face.a), {1, 0}), -radius});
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
    all_layouts([&](const Shapes& all, uint32_t mask) {
      return all.all_faces_near(capsule, mask, [&](const Face& face) { return visit(face), true; });
    });
  }
  // Whether `test(shapes, mask)` holds for the walls, and for any ground that is a wall to it.
  template <class Test>
  bool all_layouts(Test test) const {  // NOLINT(modernize-use-nodiscard)
    for (int layout = 0; layout <= (has_barriers() ? 1 : 0); ++layout) {
      if (!test(
              layout == 0 ? shapes() : scenery_->grounds,
              layout == 0 ? wall_filter::walls_for(filter_) : wall_filter::barriers_for(filter_))) {
        return false;
      }
    }
    return true;
  }

  // To the nearest side of the bounds; vast if there are none.
  [[nodiscard]] float room_in_bounds(Vec point) const;
  // A quick distance that no face is nearer than. It is zero or less among the walls.
  [[nodiscard]] float open_ground(Vec point) const;
  // A little less than the smallest gap, or `range`. It is quicker to find than the gap itself.
  [[nodiscard]] float room_round(Vec point, float range, bool with_bounds) const;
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
                           : all_layouts([&](const Shapes& all, uint32_t mask) {
                               return all.is_clear(a, b, radius, mask);
                             });
  }
  // The same from the spot to `stop`, and on from there as a thin line to another spot.
  [[nodiscard]] bool is_clear_to(const Spot& other, Vec stop, float radius) const;
  // The smallest gap from any wall to the segment, or `range` and no normal.
  [[nodiscard]] Gap nearest_to_segment(Vec a, Vec b, float range) const;

  [[nodiscard]] Footing footing_at(Vec point) const;
  // From a point to the nearest edge of ground of those sorts, whatever the filter avoids. The
  // normal leads out, and the distance is negative inside. With none in `range`, it has no normal.
  [[nodiscard]] Gap gap_to_ground(Vec point, float range, uint32_t sorts) const;
  // Whether the line from a to b stays on one sort of ground.
  [[nodiscard]] bool is_easy_going(Vec a, Vec b) const;

  uint32_t dimensions;
  const Obstacles& obstacles;
  const Solids& solids;

 private:
  [[nodiscard]] const Shapes& shapes() const { return scenery_->walls; }
  [[nodiscard]] float radius_of(const Face& face) const {
    return face.radius +
           ((face.mask & shape_sort::blast) != 0 ? blast_margin_in_radii * spot_.radius : 0);
  }

  // In surface/storeys.cpp.
  [[nodiscard]] float give() const;
  [[nodiscard]] Spot locate_on_surface(Vec point) const;
  Vec move_on_surface(Vec point);
  [[nodiscard]] bool lies_on(const Wall& wall, const Spot& ground) const;
  // With no visitor, it stops at the first face, and returns whether there are none.
  bool visit_shapes(const Shapes& all, uint32_t mask, const Spot& start, const Face& capsule,
                    FaceVisitor* visitor) const;
  bool visit_walls(const Spot& start, const Face& capsule, FaceVisitor* visitor) const;
  void visit_on_surface(const Face& capsule, FaceVisitor&& visitor) const;
  [[nodiscard]] bool in_outline_on_surface(Vec point) const;
  [[nodiscard]] bool is_clear_on_surface(const Face& capsule) const;
  [[nodiscard]] float open_share_on_surface(Vec a, Vec b) const;

  const Scenery* scenery_;
  uint32_t filter_;
  std::optional<std::span<const Face* const>> few_;
  Spot spot_;
};

}  // namespace beset::internal
