// A body that stands on a surface.
#pragma once

#include "cli/drawing/draw_context.h"

namespace beset::lab {

struct UprightBody {
  Vec feet;
  Vec facing;  // zero draws no face
  float radius;
  float height;
  Colour colour;
  double least_pixels;  // of its radius
};

// A capsule. It is faint where it is hidden, or its storey has been cut away.
void draw_upright(const DrawContext& context, const UprightBody& body, double opacity = 1);

}  // namespace beset::lab
