#include "cli/drawing/upright_body.h"

namespace beset::lab {

void draw_upright(const DrawContext& context, const UprightBody& body, double opacity) {
  const View& view = context.view;
  if (view.clearance(body.feet) < body.height) {
    return;
  }
  const float cap = std::min(0.7F * body.radius, body.height / 2);
  const View::Pixel low = view.pixel(body.feet + Vec{0, 0, cap});
  const View::Pixel high = view.pixel(body.feet + Vec{0, 0, body.height - cap});
  const double radius = std::max(0.85 * body.radius * low.scale, body.least_pixels);
  // One whose head shows over a wall is in sight.
  const double seen =
      std::max(context.opacity_at(body.feet),
               context.cutaway->shows(body.feet) && !context.rasterizer.hides(high) ? 1.0 : 0.0);
  cairo_t* pen = context.canvas.pen();
  cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
  const auto stroke = [&](const View::Pixel& from, double half_width, Colour colour) {
    context.canvas.use(colour, opacity * seen);
    cairo_set_line_width(pen, 2 * half_width);
    cairo_move_to(pen, from.x, from.y);
    cairo_line_to(pen, high.x, high.y);
    cairo_stroke(pen);
  };
  if (seen < 1) {
    stroke(low, radius, body.colour);
    return;
  }
  // The dark edge keeps each body of a crowd apart.
  stroke(low, radius + std::min(0.3 * radius, 1.0), theme::page);
  stroke(low, radius, blend(theme::floor, body.colour, 5.0 / 7));
  stroke(high, radius, body.colour);
  if (radius > 3 && body.facing != Vec{}) {
    const View::Pixel face =
        view.pixel(body.feet + Vec{0, 0, body.height - cap} + body.facing * (0.55F * body.radius));
    context.canvas.add_circle(face.x, face.y, radius / 4);
    context.canvas.use(theme::page, opacity);
    cairo_fill(pen);
  }
}

}  // namespace beset::lab
