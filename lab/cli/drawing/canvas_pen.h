// Draws a fight in the command's pictures.
#pragma once

#include "cli/drawing/draw_context.h"
#include "drawing/fight_painter.h"

namespace beset::lab {

class CanvasPen final : public FightPen {
 public:
  explicit CanvasPen(const DrawContext& context) : context_(context) {}

  void line(Vec from, Vec to, double width, Colour colour, double opacity) override;
  void dotted_line(std::span<const Vec> points, Colour colour, double opacity) override;
  void beam(Vec from, Vec to, float radius, Colour colour, double opacity) override;
  void fill(std::span<const Vec> corners, Colour colour, double opacity) override;
  void arc(Vec middle, float radius, double share, Colour colour) override;
  void bar(Vec top, float radius, double share, Colour colour) override;

 private:
  DrawContext context_;
};

}  // namespace beset::lab
