// A drawing whose sheet is Cairo's, for what needs more than lines and polygons.
#pragma once

#include "cli/drawing/canvas.h"
#include "drawing/drawing.h"

namespace beset::lab {

struct DrawContext : Drawing {
  DrawContext(Canvas& on, const View& seen_from, const Rasterizer& solids,
              const Cutaway* cut = nullptr, float lifted = 0)
      : Drawing{on, seen_from, solids, cut, lifted}, canvas(on) {}

  Canvas& canvas;
};

}  // namespace beset::lab
