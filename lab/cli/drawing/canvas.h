// A picture to draw on, through Cairo.
#pragma once

#include <cairo.h>

#include <span>

#include "cli/output/files.h"
#include "drawing/sheet.h"

namespace beset::lab {

class Canvas final : public Sheet {
 public:
  enum class Align : uint8_t { left, right };
  struct Font {
    double size;
    Colour colour;
    bool bold = false;
    Align align = Align::left;
  };

  Canvas(int width, int height);

  [[nodiscard]] int width() const override { return cairo_image_surface_get_width(surface_.get()); }
  [[nodiscard]] int height() const override {
    return cairo_image_surface_get_height(surface_.get());
  }
  cairo_t* pen() { return pen_.get(); }

  void use(Colour colour, double opacity = 1);
  void clear(Colour colour);
  void add_circle(double x, double y, double radius);
  void paste(const Sheet& other, double x, double y);
  void line(Point from, Point to, double width, Colour colour, double opacity) override;
  void fill(std::span<const Point> corners, Colour colour, double opacity) override;
  // `y` is the baseline. Returns the width.
  double write(const std::string& text, double x, double y, const Font& font);

  [[nodiscard]] std::span<const uint32_t> pixels() const override;
  void set_pixels(std::span<const uint32_t> pixels) override;
  [[nodiscard]] std::string png() const override;
  void write_png(OutputFile& file) const;

 private:
  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen_;
};

}  // namespace beset::lab
