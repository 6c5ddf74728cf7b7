// The still part of a picture: floor and walls, seen from above.
#pragma once

#include "cli/canvas.h"
#include "core/scenario.h"

namespace beset::lab {

// Fits part of the world into a picture. The second axis points down, as a level's rows do.
class View {
 public:
  struct Pixel {
    double x, y;
  };

  View(const Box& shown, int width, int height);

  [[nodiscard]] Pixel pixel(Vec point) const {
    return {left_ + point.x * scale, top_ + point.y * scale};
  }

  double scale;  // pixels a unit

 private:
  double left_;
  double top_;
};

// Of all the walls, if there are any.
std::optional<Box> wall_extent(const World& world);

void paint_walls(Canvas& canvas, const View& view, const World& world);

}  // namespace beset::lab
