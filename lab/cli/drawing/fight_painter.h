// What a picture shows of a fight: paths, cones of sight, blasts, wind-ups, shots and health.
#pragma once

#include "cli/drawing/draw_context.h"
#include "core/play/play.h"

namespace beset::lab {

inline Colour colour_of_kind(Kind kind) { return theme::kinds[kind % theme::kinds.size()]; }

void draw_paths(const DrawContext& context, const World& world);

class FightPainter {
 public:
  explicit FightPainter(Play& play) : play_(play) {}

  // After every step.
  void observe();
  void draw_under_bodies(const DrawContext& context) const;
  void draw_over_bodies(const DrawContext& context) const;

 private:
  // What lasts a tick is shown for longer.
  template <class Thing>
  struct Flash {
    uint64_t tick;
    Thing thing;
  };

  void draw_sight(const DrawContext& context) const;
  void draw_blasts(const DrawContext& context) const;
  void draw_wind_ups(const DrawContext& context) const;
  void draw_shots(const DrawContext& context) const;
  void draw_health(const DrawContext& context) const;

  Play& play_;
  std::vector<Flash<Scene::Shot>> shots_;
  std::vector<Flash<Scene::Strike>> strikes_;
  std::vector<Flash<Scene::Hazard>> landed_;
};

}  // namespace beset::lab
