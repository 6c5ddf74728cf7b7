#include "plain_sheet.h"

#include <stb/stb_image_write.h>

#include <algorithm>

namespace beset::lab {

namespace {

Colour colour_of_pixel(uint32_t pixel) {
  return {static_cast<double>(pixel >> 16U & 255U), static_cast<double>(pixel >> 8U & 255U),
          static_cast<double>(pixel & 255U)};
}

// Where a polygon's edges cross the level line at `y`, from left to right.
std::vector<double> crossings_at(std::span<const Sheet::Point> corners, double y) {
  std::vector<double> crossings;
  for (Sheet::Point from = corners.back(); const Sheet::Point to : corners) {
    if ((from.y <= y) != (to.y <= y)) {
      crossings.push_back(std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
    }
    from = to;
  }
  std::ranges::sort(crossings);
  return crossings;
}

}  // namespace

PlainSheet::PlainSheet(int width, int height)
    : width_(width),
      height_(height),
      pixels_(static_cast<size_t>(width) * static_cast<size_t>(height), pixel_of(theme::page)) {}

void PlainSheet::line(Point from, Point to, double width, Colour colour, double opacity) {
  const double scale = width / 2 / std::max(std::hypot(to.x - from.x, to.y - from.y), 1e-9);
  const Point side{(from.y - to.y) * scale, (to.x - from.x) * scale};
  fill(std::array<Point, 4>{{{from.x + side.x, from.y + side.y},
                             {to.x + side.x, to.y + side.y},
                             {to.x - side.x, to.y - side.y},
                             {from.x - side.x, from.y - side.y}}},
       colour, opacity);
}

// Each row of pixels is covered by the mean of a few level lines through it.
void PlainSheet::fill(std::span<const Point> corners, Colour colour, double opacity) {
  constexpr int lines = 4;
  const auto within = [](double place, int size) {
    return static_cast<size_t>(std::clamp<double>(place, 0, size));
  };
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  std::vector<double> covered(static_cast<size_t>(width_));
  for (size_t row = within(top.y, height_); row < within(bottom.y + 1, height_); ++row) {
    for (int line = 0; line < lines; ++line) {
      const std::vector<double> crossings =
          crossings_at(corners, static_cast<double>(row) + (line + 0.5) / lines);
      for (size_t end = 1; end < crossings.size(); end += 2) {
        const auto [left, right] = std::pair(crossings[end - 1], crossings[end]);
        for (size_t column = within(left, width_); column < within(right + 1, width_); ++column) {
          const auto edge = static_cast<double>(column);
          covered[column] +=
              std::max(std::min(right, edge + 1) - std::max(left, edge), 0.0) / lines;
        }
      }
    }
    for (size_t column = 0; column < covered.size(); ++column) {
      if (const double share = std::exchange(covered[column], 0); share > 0) {
        uint32_t& pixel = pixels_[row * covered.size() + column];
        pixel = pixel_of(blend(colour_of_pixel(pixel), colour, share * opacity));
      }
    }
  }
}

std::string PlainSheet::png() const {
  std::vector<uint8_t> parts;
  for (const uint32_t pixel : pixels_) {
    parts.insert(parts.end(), {static_cast<uint8_t>(pixel >> 16U),
                               static_cast<uint8_t>(pixel >> 8U), static_cast<uint8_t>(pixel)});
  }
  std::string bytes;
  const auto append = [](void* all, void* more, int size) {
    static_cast<std::string*>(all)->append(static_cast<char*>(more), static_cast<size_t>(size));
  };
  stbi_write_png_to_func(append, &bytes, width_, height_, 3, parts.data(), 0);
  return bytes;
}

}  // namespace beset::lab
