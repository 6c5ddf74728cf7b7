// A picture to draw on, through Cairo.
#pragma once

#include <cairo.h>

#include <span>

#include "cli/drawing/theme.h"
#include "cli/output/files.h"

namespace beset::lab {

class Canvas {
 public:
  enum class Align : uint8_t { left, right };
  struct Font {
    double size;
    Colour colour;
    bool bold = false;
    Align align = Align::left;
  };

  Canvas(int width, int height);

  [[nodiscard]] int width() const { return cairo_image_surface_get_width(surface_.get()); }
  [[nodiscard]] int height() const { return cairo_image_surface_get_height(surface_.get()); }
  cairo_t* pen() { return pen_.get(); }

  void use(Colour colour, double opacity = 1);
  void clear(Colour colour);
  void add_circle(double x, double y, double radius);
  void paste(const Canvas& other, double x, double y);
  template <class ColourAt>
  void set_pixels(ColourAt colour_at) {
    cairo_surface_flush(surface_.get());
    auto* pixel = reinterpret_cast<uint32_t*>(cairo_image_surface_get_data(surface_.get()));
    for (int y = 0, rows = height(), columns = width(); y < rows; ++y) {
      for (int x = 0; x < columns; ++x) {
        const auto [red, green, blue] = colour_at(x, y);
        *pixel++ = static_cast<uint32_t>(red) << 16U | static_cast<uint32_t>(green) << 8U |
                   static_cast<uint32_t>(blue);
      }
    }
    cairo_surface_mark_dirty(surface_.get());
  }
  // `y` is the baseline. Returns the width.
  double write(const std::string& text, double x, double y, const Font& font);

  // 0x00RRGGBB, row after row.
  [[nodiscard]] std::span<const uint32_t> pixels() const;
  [[nodiscard]] std::string png() const;
  void write_png(OutputFile& file) const;

 private:
  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen_;
};

}  // namespace beset::lab
