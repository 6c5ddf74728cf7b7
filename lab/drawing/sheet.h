// Something to draw on, in pixels. The command's is Cairo's, and the playground has a plainer one.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "drawing/theme.h"

namespace beset::lab {

class Sheet {
 public:
  struct Point {
    double x, y;
  };

  virtual ~Sheet() = default;

  [[nodiscard]] virtual int width() const = 0;
  [[nodiscard]] virtual int height() const = 0;

  virtual void line(Point from, Point to, double width, Colour colour, double opacity) = 0;
  virtual void fill(std::span<const Point> corners, Colour colour, double opacity) = 0;

  // 0x00RRGGBB, row after row.
  [[nodiscard]] virtual std::span<const uint32_t> pixels() const = 0;
  virtual void set_pixels(std::span<const uint32_t> pixels) = 0;
  [[nodiscard]] virtual std::string png() const = 0;
};

inline uint32_t pixel_of(Colour colour) {
  return static_cast<uint32_t>(colour.red) << 16U | static_cast<uint32_t>(colour.green) << 8U |
         static_cast<uint32_t>(colour.blue);
}

// Gives a blank one of that width and height.
using SheetMaker = std::unique_ptr<Sheet> (*)(int, int);

template <class Own>
std::unique_ptr<Sheet> make_sheet(int width, int height) {
  return std::make_unique<Own>(width, height);
}

}  // namespace beset::lab
