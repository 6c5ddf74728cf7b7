// Where a film on a surface, or in a 3D level, is shot. The page draws in a plane, so it is given
// pictures of the level or its main storeys, and every place as it lies in those.
#pragma once

#include "core/metrics/heat.h"
#include "drawing/surface_camera.h"

namespace beset::lab {

class FilmSet {
 public:
  // Before the first step. Null for a flat world, or a 3D one with nothing fixed to frame.
  static std::unique_ptr<FilmSet> make(Play& play, SheetMaker sheets);
  FilmSet(Play& play, const Axes& axes, std::vector<Ball> cover, SheetMaker sheets);

  [[nodiscard]] Vec middle() const { return middle_; }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  // In pixels.
  [[nodiscard]] Vec place_of(Vec point) const;
  [[nodiscard]] float length_at(Vec point, float length) const;
  [[nodiscard]] HeatMeter::Projection projection() const;

  // The storey whose picture best shows a body there.
  size_t storey_for(Vec feet);
  // Whether that picture cuts the body's storey away, or draws another over it.
  bool hides(size_t storey, Vec feet);
  // Each storey's, as the URL of a PNG.
  std::vector<std::string> pictures();

 private:
  struct Storey {
    float height;
    Cutaway cutaway;
  };

  [[nodiscard]] std::unique_ptr<Sheet> picture_of_space() const;
  // Only a run that is filmed pays for these.
  const std::vector<Storey>& storeys();

  Play& play_;
  SheetMaker sheets_;
  Axes axes_;
  std::vector<Ball> cover_;
  Vec middle_;
  int width_ = 720;
  int height_;
  View view_;
  std::unique_ptr<SurfacePainter> painter_;
  std::vector<Storey> storeys_;
};

// Where a film draws a point. `set` is null off a surface.
inline Vec shown_in(const FilmSet* set, Vec point) {
  return set != nullptr ? set->place_of(point) : point;
}

}  // namespace beset::lab
