#include "cli/drawing/canvas.h"

#include <algorithm>
#include <numbers>

namespace beset::lab {

Canvas::Canvas(int width, int height)
    : surface_(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height),
               cairo_surface_destroy),
      pen_(cairo_create(surface_.get()), cairo_destroy) {
  if (cairo_status(pen()) != CAIRO_STATUS_SUCCESS) {
    throw std::bad_alloc();
  }
  cairo_set_line_cap(pen(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(pen(), CAIRO_LINE_JOIN_ROUND);
  // Coloured fringes on text would fall outside a GIF's palette.
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(pen(), options);
  cairo_font_options_destroy(options);
  clear(theme::page);
}

void Canvas::use(Colour colour, double opacity) {
  cairo_set_source_rgba(pen(), colour.red / 255, colour.green / 255, colour.blue / 255, opacity);
}

void Canvas::clear(Colour colour) {
  use(colour);
  cairo_paint(pen());
}

void Canvas::add_circle(double x, double y, double radius) {
  cairo_new_sub_path(pen());
  cairo_arc(pen(), x, y, radius, 0, 2 * std::numbers::pi);
}

void Canvas::paste(const Sheet& other, double x, double y) {
  // Cairo only reads a source, though it asks for pixels that it could write.
  auto* bytes = reinterpret_cast<unsigned char*>(const_cast<uint32_t*>(other.pixels().data()));
  cairo_surface_t* source = cairo_image_surface_create_for_data(
      bytes, CAIRO_FORMAT_RGB24, other.width(), other.height(), 4 * other.width());
  cairo_set_source_surface(pen(), source, x, y);
  cairo_paint(pen());
  use(theme::page);
  cairo_surface_destroy(source);
}

void Canvas::line(Point from, Point to, double width, Colour colour, double opacity) {
  use(colour, opacity);
  cairo_set_line_width(pen(), width);
  cairo_move_to(pen(), from.x, from.y);
  cairo_line_to(pen(), to.x, to.y);
  cairo_stroke(pen());
}

void Canvas::fill(std::span<const Point> corners, Colour colour, double opacity) {
  for (const auto [x, y] : corners) {
    cairo_line_to(pen(), x, y);
  }
  use(colour, opacity);
  cairo_fill(pen());
}

double Canvas::write(const std::string& text, double x, double y, const Font& font) {
  // A file's name need not be UTF-8, and Cairo would stop drawing for good on one that is not.
  const Canvas trial(1, 1);
  cairo_text_extents_t extents;
  cairo_text_extents(trial.pen_.get(), text.c_str(), &extents);
  if (cairo_status(trial.pen_.get()) != CAIRO_STATUS_SUCCESS) {
    return 0;
  }
  cairo_select_font_face(pen(), "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                         font.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(pen(), font.size);
  cairo_text_extents(pen(), text.c_str(), &extents);
  use(font.colour);
  cairo_move_to(pen(), font.align == Align::right ? x - extents.x_advance : x, y);
  cairo_show_text(pen(), text.c_str());
  cairo_new_path(pen());
  return extents.x_advance;
}

std::span<const uint32_t> Canvas::pixels() const {
  cairo_surface_flush(surface_.get());
  return {reinterpret_cast<const uint32_t*>(cairo_image_surface_get_data(surface_.get())),
          static_cast<size_t>(width()) * static_cast<size_t>(height())};
}

void Canvas::set_pixels(std::span<const uint32_t> pixels) {
  cairo_surface_flush(surface_.get());
  std::ranges::copy(pixels,
                    reinterpret_cast<uint32_t*>(cairo_image_surface_get_data(surface_.get())));
  cairo_surface_mark_dirty(surface_.get());
}

std::string Canvas::png() const {
  const auto append = [](void* output, const unsigned char* bytes, unsigned size) noexcept {
    try {
      static_cast<std::string*>(output)->append(bytes, bytes + size);
    } catch (const std::exception&) {
      return CAIRO_STATUS_NO_MEMORY;
    }
    return CAIRO_STATUS_SUCCESS;
  };
  std::string bytes;
  if (cairo_surface_write_to_png_stream(surface_.get(), append, &bytes) != CAIRO_STATUS_SUCCESS) {
    throw std::bad_alloc();
  }
  return bytes;
}

void Canvas::write_png(OutputFile& file) const {
  const std::string bytes = png();
  file.write(bytes.data(), bytes.size());
  file.commit();
}

}  // namespace beset::lab
