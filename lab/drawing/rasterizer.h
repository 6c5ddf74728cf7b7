// Paints solids or a level's triangles, lit and with their depth, so that what lies behind them can
// be dimmed. Cairo has no depth buffer, so the triangles are filled here.
#pragma once

#include <functional>

#include "drawing/sheet.h"
#include "drawing/solids.h"
#include "drawing/view.h"

namespace beset::lab {

class Rasterizer {
 public:
  enum class Paint : uint8_t { stone, debris, connected, cut_off };
  struct Tone {
    float light = 0;  // from 0 to 1
    Paint paint = Paint::stone;
  };
  // Of a point of the world. Nothing leaves a hole.
  using Shader = std::function<std::optional<Tone>(Vec)>;

  // Covers the whole sheet.
  void paint(Sheet& sheet, const View& view, const std::vector<ShownSolid>& solids);

  // The same in steps, for triangles that the caller shades.
  void start(const Sheet& sheet);
  void add(const View& view, const internal::Triangle& triangle, const Shader& shader);
  // Lightens outer edges and darkens inner ones, so that steps and ledges stand out.
  void emboss(const View& view);
  void finish(Sheet& sheet);

  // Whether a solid is in front of that place. Never, before anything is painted.
  [[nodiscard]] bool hides(const View::Pixel& place) const;

 private:
  struct Corner {
    Vec point;
    Vec normal;
  };
  // Each way, in one pixel.
  static constexpr int samples = 2;

  void resolve(Sheet& sheet) const;
  void add_round(const View& view, const ShownSolid& solid);
  void add_flat(const View& view, const ShownSolid& solid, const internal::Triangle& own);
  void add(const View& view, const std::array<Corner, 3>& corners, Paint paint,
           const Shader* shader = nullptr);
  void fill(const View& view, const std::array<Corner, 3>& corners, Paint paint,
            const Shader* shader);

  int width_ = 0;  // in samples
  int height_ = 0;
  std::vector<float> nearness_;  // one over the depth
  std::vector<Tone> tones_;      // until it is finished
};

}  // namespace beset::lab
