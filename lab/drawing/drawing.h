// Draws things of the world on a sheet, and dims those that are hidden or cut away.
#pragma once

#include "drawing/cutaway.h"
#include "drawing/rasterizer.h"

namespace beset::lab {

struct Drawing {
  [[nodiscard]] double opacity_at(Vec point) const {
    const bool is_cut = cutaway != nullptr && !cutaway->shows(point);
    return is_cut || rasterizer.hides(view.pixel(point + Vec{0, 0, lift})) ? 0.22 : 1;
  }

  // A long one in 3D is drawn in `pieces`, since a solid may hide only part of it.
  void line(Vec from, Vec to, double width, Colour colour, double opacity, int pieces = 1) const {
    for (int piece = 0; piece < pieces; ++piece) {
      Vec start = lerp(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
      Vec end = lerp(from, to, static_cast<float>(piece + 1) / static_cast<float>(pieces));
      if (view.clip(start, end)) {
        sheet.line(point_at(start), point_at(end), width, colour,
                   opacity * opacity_at(lerp(start, end, 0.5F)));
      }
    }
  }

  void edges(const Box& box) const {
    for (uint32_t corner = 0; corner < 8; ++corner) {
      for (const uint32_t axis : {1U, 2U, 4U}) {
        if ((corner & axis) == 0) {
          line(corner_of(box, corner), corner_of(box, corner | axis), 1, theme::wall, 1, 32);
        }
      }
    }
  }

  // A polygon. It is left out if any of it is behind the eye.
  void fill(std::span<const Vec> corners, Colour colour, double opacity) const {
    std::vector<Sheet::Point> points;
    double seen = 0;
    for (const Vec corner : corners) {
      if (view.clearance(corner) < 0) {
        return;
      }
      points.push_back(point_at(corner));
      seen += opacity_at(corner) / static_cast<double>(corners.size());
    }
    sheet.fill(points, colour, opacity * seen);
  }

  [[nodiscard]] Sheet::Point point_at(Vec place) const {
    const View::Pixel at = view.pixel(place);
    return {at.x, at.y};
  }

  Sheet& sheet;
  View view;
  const Rasterizer& rasterizer;
  const Cutaway* cutaway = nullptr;  // on a surface
  float lift = 0;                    // how far under a level's floor a point of its surface may be
};

}  // namespace beset::lab
