// Finds the obstacles, and the walls of a 3D world, near a place.
#pragma once

#include "beset/beset.h"
#include "geometry/solid.h"

namespace beset::internal {

class Solids {
 public:
  explicit Solids(const Allocator& allocator)
      : list(allocator), balls(allocator), tree(allocator), boxes_(allocator) {}

  // After `list` has been filled afresh.
  [[nodiscard]] bool index();
  // Puts each obstacle `share` of the way through its frame's move.
  void follow(Obstacles& obstacles, uint32_t dimensions, float share, float seconds);

  [[nodiscard]] bool empty() const { return list.empty(); }

  // Visits the number of each that may be within `range` of the point. `visit` may lower it.
  template <class Visit>
  void for_each_near(Vec point, const float& range, Visit visit) const {
    tree.search(
        point,
        [&](const Box& box) {
          return box.squared_distance_to(point) <= square(std::max(range, 0.0F));
        },
        [&](uint32_t first, uint32_t count) {
          for (const uint32_t index : std::span(tree.order).subspan(first, count)) {
            const Ball& ball = balls[index];
            if (length_squared(ball.centre - point) <=
                square(std::max(range, 0.0F) + ball.radius)) {
              visit(index);
            }
          }
        });
  }

  // The smallest gap to any that is not loose and has more bulk than that, or `range` and no
  // normal.
  [[nodiscard]] Gap nearest(Vec point, float range, bool may_be_inside = true,
                            float bulk_above = -1) const;
  [[nodiscard]] bool holds(Vec point) const;
  // A distance, up to `range`, that none is nearer than, loose or not. Below `exact` it is the gap.
  [[nodiscard]] float room_at(Vec point, float range, float exact, bool may_be_inside) const;

  Buffer<Solid> list;
  Buffer<Ball> balls;  // theirs again, packed for kernels
  BoxTree tree;

  uint64_t edition = 0;         // rises when they are numbered afresh
  float drift = 0;              // no ball has moved further than this since then
  float last_drift = 0;         // nor than this in the last tick
  float last_move = 0;          // the same for any surface
  float least_bulk = infinity;  // of those that are not loose
  float most_bulk = 0;
  beset_simd simd = BESET_SIMD_SCALAR;  // it changes no result

 private:
  void weigh();

  Buffer<Box> boxes_;
  float size_when_built_ = 0;
  bool has_unrest_ = false;
};

}  // namespace beset::internal
