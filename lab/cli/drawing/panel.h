// A running scenario as a picture, with its title and a hit counter.
#pragma once

#include <deque>

#include "cli/drawing/camera.h"
#include "cli/drawing/draw_context.h"
#include "core/metrics/metrics.h"
#include "drawing/fight_painter.h"
#include "drawing/surface_camera.h"

namespace beset::lab {

class Panel {
 public:
  struct Size {
    int width, height;
  };

  struct Style {
    double trail_seconds;
    std::optional<uint32_t> explained = {};  // the enemy that the debug overlay is drawn for
    std::optional<uint32_t> followed = {};
    std::optional<Angle> angle = {};
    const JamMeter* jams = nullptr;
    bool shows_tracks = false;  // everywhere that the players have been, and were hit
  };

  // A size that suits the scenario's shape, with its longer side about `pixels`.
  static Size fitting(Play& play, const Style& style, int pixels);

  Panel(Play& play, Size size, std::string title, std::string note,
        Style style = {default_trail_seconds, {}, {}, {}, nullptr, false});

  // After every step.
  void observe();
  // Where there are no bounds, moves the view to take in every enemy.
  void refit();
  const Canvas& draw();

 private:
  void draw_scenery(const DrawContext& context);
  void draw_action(const DrawContext& context);
  void draw_storeys();
  void draw_upright_bodies(const DrawContext& context);
  void draw_jams(const DrawContext& context, const JamMeter& jams);
  void draw_tracks(const DrawContext& context);
  void draw_trails(const DrawContext& context);
  void draw_enemies(const DrawContext& context);
  void draw_targets(const DrawContext& context);
  void draw_key();
  void draw_heading();

  Play& play_;
  std::string title_;
  std::string note_;
  size_t trail_steps_;
  Style style_;
  Camera camera_;
  // On a surface, instead. Each has its own part of the picture.
  std::vector<SurfaceCamera> surface_cameras_;
  std::optional<SurfacePainter> painter_;
  Rasterizer rasterizer_;
  bool walls_are_painted_ = false;
  Canvas walls_;
  Canvas field_;
  Canvas whole_;
  HitCounter hit_counter_;
  uint64_t hits_ = 0;
  std::deque<Scene> history_;                 // newest first
  std::vector<std::pair<Vec, Vec>> strides_;  // of the players
  std::vector<Vec> hit_places_;
  FightPainter fight_;
};

}  // namespace beset::lab
