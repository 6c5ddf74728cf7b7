// A world's obstacles, and in 3D its walls too, as pictures need them.
#pragma once

#include "common/math/triangle.h"
#include "core/scenario/scenario.h"

namespace beset::lab {

struct ShownSolid {
  // From its own axes and units to the world's.
  [[nodiscard]] Vec place(Vec own) const { return position + axes.outward(own * def.scale); }
  // Balls that cover it, closely enough to frame it.
  void add_cover(std::vector<internal::Ball>& balls) const;

  ObstacleDef def;
  MeshDef mesh;
  Vec position;
  Vec extent;
  internal::Axes axes;
};

std::vector<ShownSolid> solids_of(const World& world);

}  // namespace beset::lab
