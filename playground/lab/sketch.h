// A fight as a list of numbers, which the page draws. See src/sketch.ts.
#pragma once

#include "drawing/fight_painter.h"

namespace beset::lab {

// Each stroke is its sort, its colour's three parts, its opacity, a size, a share, and its count of
// points, and then those points.
class Sketch final : public FightPen {
 public:
  explicit Sketch(std::vector<double>& numbers) : numbers_(numbers) {}

  void line(Vec from, Vec to, double width, Colour colour, double opacity) override {
    add(Sort::line, std::array{from, to}, colour, opacity, width);
  }
  void dotted_line(std::span<const Vec> points, Colour colour, double opacity) override {
    add(Sort::dotted_line, points, colour, opacity, 2);
  }
  void beam(Vec from, Vec to, float radius, Colour colour, double opacity) override {
    add(Sort::beam, std::array{from, to}, colour, opacity, radius);
  }
  void fill(std::span<const Vec> corners, Colour colour, double opacity) override {
    add(Sort::fill, corners, colour, opacity, 0);
  }
  void arc(Vec middle, float radius, double share, Colour colour) override {
    add(Sort::arc, {&middle, 1}, colour, 1, radius, share);
  }
  void bar(Vec top, float radius, double share, Colour colour) override {
    add(Sort::bar, {&top, 1}, colour, 1, radius, share);
  }

 private:
  enum class Sort : uint8_t { line, dotted_line, beam, fill, arc, bar };

  void add(Sort sort, std::span<const Vec> points, Colour colour, double opacity, double size,
           double share = 0) {
    numbers_.insert(numbers_.end(),
                    {static_cast<double>(sort), colour.red, colour.green, colour.blue, opacity,
                     size, share, static_cast<double>(points.size())});
    for (const Vec point : points) {
      numbers_.insert(numbers_.end(), {point.x, point.y, point.z});
    }
  }

  std::vector<double>& numbers_;
};

}  // namespace beset::lab
