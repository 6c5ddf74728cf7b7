// Chooses what a picture of a run on a surface shows: which part of the level, and which storey.
#pragma once

#include "core/play/play.h"
#include "drawing/surface_painter.h"

namespace beset::lab {

// Axes that look at a surface from there, or from well above.
Axes looking_at(const LevelSurface& surface, std::optional<Angle> angle);
// The height of a picture that just holds the balls, as a share of its width.
double shape_of(std::span<const Ball> balls, const Axes& axes);
// Balls that cover the triangles, with a margin.
std::vector<Ball> cover_of(const std::vector<Triangle>& triangles, float margin);

// The surface's home, and those that the run starts on.
std::vector<uint32_t> pieces_in_play(Play& play);
// With the links that some kind takes.
SurfacePainter painter_for(Play& play, SheetMaker make);

class SurfaceCamera {
 public:
  // One for the enemy with the number `followed`, or else one for each of up to four players. They
  // share one if it can show them all.
  static std::vector<SurfaceCamera> all_for(Play& play, std::optional<Angle> angle,
                                            std::optional<uint32_t> followed);

  // After every step.
  void observe();
  [[nodiscard]] double shape() const { return shape_of(shown_, axes_); }
  [[nodiscard]] View view(int width, int height) const {
    return View::framing(shown_, axes_, width, height);
  }
  // The height of the storey to show.
  [[nodiscard]] float focus() const { return focus_.value_or(0); }

 private:
  SurfaceCamera(Play& play, std::optional<Angle> angle, std::optional<uint32_t> followed,
                size_t target);

  [[nodiscard]] std::optional<Vec> subject() const;

  Play* play_;
  Axes axes_;
  std::optional<uint32_t> followed_;
  size_t target_;
  std::vector<Ball> shown_;
  std::optional<float> window_;  // half its side, if it shows only part of the level
  std::optional<Vec> centre_;    // of that
  std::optional<float> focus_;
};

}  // namespace beset::lab
