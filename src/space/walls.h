// All that is solid: the walls, the obstacles and the bounds. The questions here are about the
// bounds and the walls of a 2D world, unless they say otherwise; `solids` answers for the rest.
#pragma once

#include <optional>

#include "base/slots.h"
#include "math/segment.h"
#include "space/buckets.h"
#include "space/solids.h"

namespace beset::internal {

class Walls {
 public:
  Walls(const Allocator& allocator, uint32_t axes)
      : dimensions(axes),
        slots(allocator),
        list(allocator),
        obstacles(allocator),
        solids(allocator),
        allocator_(&allocator),
        faces_(allocator),
        outlined_(allocator),
        face_buckets_(allocator),
        outline_buckets_(allocator) {}

  beset_status add(Wall wall, uint32_t* slot, beset_error* error);
  void remove(uint32_t slot);
  void set_bounds(std::optional<Box> box);

  // Brings the index up to date. Every question below needs that.
  [[nodiscard]] bool refresh();

  // Rises with every change to the walls or the bounds.
  [[nodiscard]] uint64_t revision() const { return revision_; }
  [[nodiscard]] const std::optional<Box>& bounds() const { return bounds_; }
  // Bounds alone are convex, so they never stand between two bodies.
  [[nodiscard]] bool has_faces() const { return !faces_.empty(); }
  [[nodiscard]] bool has_any() const { return has_faces() || bounds_.has_value(); }
  // Of the walls, without the bounds.
  [[nodiscard]] const Box& extent() const { return extent_; }

  // Visits the gap to each face within `range` of the point, some more than once.
  template <class Visit>
  void for_each_gap(Vec point, float range, Visit visit, bool with_bounds = true) const {
    const auto offer = [&](const Gap& gap) {
      if (gap.distance < range) {
        visit(gap);
      }
    };
    for (uint32_t axis = 0; with_bounds && bounds_ && axis < dimensions; ++axis) {
      Vec inwards;
      inwards[axis] = 1;
      offer({inwards, point[axis] - bounds_->low[axis]});
      offer({Vec{} - inwards, bounds_->high[axis] - point[axis]});
    }
    face_buckets_.all_near({point, point, range}, [&](uint32_t index) {
      const Face& face = faces_[index];
      const Vec away = point - nearest_on_segment(point, face.a, face.b);
      if (length_squared(away) < square(range + face.radius)) {
        const float size = length(away);
        visit(size > 0 ? Gap{away * (1 / size), size - face.radius}
                       : Gap{direction_or(left_of(face.b - face.a), {1, 0}), -face.radius});
      }
      return true;
    });
  }

  // Visits each face that may meet the capsule, some more than once.
  template <class Visit>
  void for_each_face(const Face& capsule, Visit visit) const {
    face_buckets_.all_near(capsule, [&](uint32_t index) {
      visit(faces_[index]);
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
  [[nodiscard]] bool is_clear(Vec a, Vec b, float radius) const;
  // The smallest gap from any wall to the segment, or `range` and no normal.
  [[nodiscard]] Gap nearest_to_segment(Vec a, Vec b, float range) const;

  uint32_t dimensions;
  Slots slots;
  Buffer<Wall> list;
  Obstacles obstacles;
  Solids solids;

 private:
  // A quick test that a capsule is clear of all the walls' extent.
  [[nodiscard]] bool is_far_off(Vec a, Vec b, float radius) const {
    const Box box = extent_.widened(radius * 1.01F);
    const Vec low = lowest(a, b);
    const Vec high = highest(a, b);
    return std::max({low.x - box.high.x, low.y - box.high.y, box.low.x - high.x,
                     box.low.y - high.y}) > 0;
  }
  [[nodiscard]] bool index_faces();
  [[nodiscard]] bool index_solids();

  const Allocator* allocator_;
  std::optional<Box> bounds_;
  Box extent_;
  uint64_t revision_ = 0;
  uint64_t indexed_revision_ = 0;
  uint64_t solids_revision_ = 0;
  size_t face_count_ = 0;
  Buffer<Face> faces_;
  Buffer<uint32_t> outlined_;  // the slots of the walls in outline_buckets_
  Buckets face_buckets_;
  Buckets outline_buckets_;
};

}  // namespace beset::internal
