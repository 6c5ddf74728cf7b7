// What a picture shows of a fight: paths, cones of sight, blasts, wind-ups, shots and health.
#pragma once

#include "core/play/play.h"
#include "drawing/theme.h"

namespace beset::lab {

// Places and radii are the world's, and widths are in pixels.
class FightPen {
 public:
  virtual ~FightPen() = default;

  virtual void line(Vec from, Vec to, double width, Colour colour, double opacity) = 0;
  virtual void dotted_line(std::span<const Vec> points, Colour colour, double opacity) = 0;
  virtual void beam(Vec from, Vec to, float radius, Colour colour, double opacity) = 0;
  virtual void fill(std::span<const Vec> corners, Colour colour, double opacity) = 0;
  // That share of a ring round a body, clockwise from the top.
  virtual void arc(Vec middle, float radius, double share, Colour colour) = 0;
  // Over a body.
  virtual void bar(Vec top, float radius, double share, Colour colour) = 0;
};

void draw_paths(FightPen& pen, const World& world);

class FightPainter {
 public:
  explicit FightPainter(Play& play) : play_(play) {}

  // After every step.
  void observe();
  void draw_under_bodies(FightPen& pen) const;
  void draw_over_bodies(FightPen& pen) const;

 private:
  // What lasts a tick is shown for longer.
  template <class Thing>
  struct Flash {
    uint64_t tick;
    Thing thing;
  };

  void draw_sight(FightPen& pen) const;
  void draw_blasts(FightPen& pen) const;
  void draw_wind_ups(FightPen& pen) const;
  void draw_shots(FightPen& pen) const;
  void draw_health(FightPen& pen) const;

  Play& play_;
  std::vector<Flash<Scene::Shot>> shots_;
  std::vector<Flash<Scene::Strike>> strikes_;
  std::vector<Flash<Scene::Hazard>> landed_;
};

}  // namespace beset::lab
