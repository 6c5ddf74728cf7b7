// A sheet with no drawing library behind it, for the backdrops in a report that the page makes.
#pragma once

#include <vector>

#include "drawing/sheet.h"

namespace beset::lab {

class PlainSheet final : public Sheet {
 public:
  PlainSheet(int width, int height);

  [[nodiscard]] int width() const override { return width_; }
  [[nodiscard]] int height() const override { return height_; }

  void line(Point from, Point to, double width, Colour colour, double opacity) override;
  void fill(std::span<const Point> corners, Colour colour, double opacity) override;

  [[nodiscard]] std::span<const uint32_t> pixels() const override { return pixels_; }
  void set_pixels(std::span<const uint32_t> pixels) override {
    pixels_.assign(pixels.begin(), pixels.end());
  }
  [[nodiscard]] std::string png() const override;

 private:
  int width_;
  int height_;
  std::vector<uint32_t> pixels_;
};

}  // namespace beset::lab
