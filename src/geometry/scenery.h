// All that a world holds but its enemies and targets: the walls, the ground, the surface, the
// obstacles and the bounds.
#pragma once

#include <optional>

#include "geometry/scenery_part.h"
#include "geometry/shapes.h"
#include "geometry/solids.h"
#include "geometry/surface/surface.h"

namespace beset::internal {

class Scenery {
 public:
  Scenery(const Allocator& allocator, uint32_t axes)
      : dimensions(axes),
        walls(allocator, axes == 2),
        grounds(allocator, axes == 2),
        surface(allocator),
        obstacles(allocator),
        solids(allocator) {}

  void set_bounds(std::optional<Box> box);
  // Brings the indexes up to date. Every question that Walls answers needs that.
  [[nodiscard]] bool refresh();
  // The same after a level is loaded, so that its first step is not the one to pay. Without the
  // memory, that is left to the step.
  void prepare() { (void)(walls.refresh() && grounds.refresh() && surface.refresh()); }

  [[nodiscard]] const std::optional<Box>& bounds() const { return bounds_; }
  // Whether the straight way can be the wrong one.
  [[nodiscard]] bool needs_routes() const {
    return walls.has_faces() || grounds.has_faces() || surface.is_in_use() || solids.most_bulk > 0;
  }

  uint32_t dimensions;
  Shapes walls;
  Shapes grounds;
  Surface surface;
  Obstacles obstacles;
  Solids solids;
  uint64_t bounds_revision = 0;
  Vec origin;  // where shifts have taken the first one. In 2D, its z is height

 private:
  [[nodiscard]] bool index_solids();

  std::optional<Box> bounds_;
  uint64_t solids_revision_ = 0;
};

}  // namespace beset::internal
