// A world's walls, in the file's own axes.
#pragma once

#include "core/scenario.h"

namespace beset::lab {

struct WallShape {
  WallDef def;
  std::vector<Vec> points;
};

std::vector<WallShape> shapes_of(const World& world);

}  // namespace beset::lab
