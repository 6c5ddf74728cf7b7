#include "cli/drawing/canvas_pen.h"

#include <numbers>

namespace beset::lab {

void CanvasPen::line(Vec from, Vec to, double width, Colour colour, double opacity) {
  cairo_set_line_cap(context_.canvas.pen(), CAIRO_LINE_CAP_ROUND);
  context_.line(from, to, width, colour, opacity);
}

void CanvasPen::dotted_line(std::span<const Vec> points, Colour colour, double opacity) {
  constexpr std::array dashes{1.0, 6.0};
  cairo_set_dash(context_.canvas.pen(), dashes.data(), dashes.size(), 0);
  for (size_t end = 1; end < points.size(); ++end) {
    line(points[end - 1], points[end], 2, colour, opacity);
  }
  cairo_set_dash(context_.canvas.pen(), nullptr, 0, 0);
}

void CanvasPen::beam(Vec from, Vec to, float radius, Colour colour, double opacity) {
  line(from, to, std::clamp(2 * radius * context_.view.pixel(to).scale, 1.5, 1e5), colour, opacity);
}

void CanvasPen::fill(std::span<const Vec> corners, Colour colour, double opacity) {
  context_.fill(corners, colour, opacity);
}

void CanvasPen::arc(Vec middle, float radius, double share, Colour colour) {
  if (context_.view.clearance(middle) < 0) {
    return;
  }
  Canvas& canvas = context_.canvas;
  const auto [x, y, scale, depth] = context_.view.pixel(middle);
  cairo_new_sub_path(canvas.pen());
  cairo_arc(canvas.pen(), x, y, radius * scale + 3, -std::numbers::pi / 2,
            (2 * share - 0.5) * std::numbers::pi);
  canvas.use(colour, context_.opacity_at(middle));
  cairo_set_line_width(canvas.pen(), 2);
  cairo_stroke(canvas.pen());
}

void CanvasPen::bar(Vec top, float radius, double share, Colour colour) {
  if (context_.view.clearance(top) < 0) {
    return;
  }
  Canvas& canvas = context_.canvas;
  const auto [x, y, scale, depth] = context_.view.pixel(top);
  const double half = std::max(radius * scale, 4.0);
  for (const auto& [length, ink] : {std::pair(1.0, theme::wall), {share, colour}}) {
    cairo_rectangle(canvas.pen(), x - half, y - half - 6, 2 * half * length, 2.5);
    canvas.use(ink, context_.opacity_at(top));
    cairo_fill(canvas.pen());
  }
}

}  // namespace beset::lab
