// Paints a 3D world's solids, lit and with their depth, so that what lies behind them can be
// dimmed. Cairo has no depth buffer, so the triangles are filled here.
#pragma once

#include "cli/drawing/canvas.h"
#include "cli/drawing/solids.h"
#include "cli/drawing/view.h"

namespace beset::lab {

class Rasterizer {
 public:
  // Covers the whole canvas.
  void paint(Canvas& canvas, const View& view, const std::vector<ShownSolid>& solids);

  // Whether a solid is in front of that place. Never, before anything is painted.
  [[nodiscard]] bool hides(const View::Pixel& place) const;

 private:
  struct Corner {
    Vec point;
    Vec normal;
  };
  // Each way, in one pixel.
  static constexpr int samples = 2;

  void add_round(const View& view, const ShownSolid& solid);
  void add_flat(const View& view, const ShownSolid& solid, const internal::Triangle& own);
  void add(const View& view, const std::array<Corner, 3>& corners, bool loose);
  void fill(const View& view, const std::array<Corner, 3>& corners, bool loose);

  int width_ = 0;  // in samples
  int height_ = 0;
  std::vector<float> nearness_;  // one over the depth
  std::vector<float> light_;     // from 0 to 1, and negative on loose debris
};

}  // namespace beset::lab
