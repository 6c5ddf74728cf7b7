#include "cli/reasons.h"

#include <fmt/format.h>

namespace beset::lab {

namespace {

struct Ink {
  Colour colour;
  double opacity;
};

// In the order of beset_debug_layer.
constexpr std::array<Ink, 5> inks{{{theme::text, 0.8},
                                   {theme::lure, 0.9},
                                   {theme::player, 0.4},
                                   {theme::faint_text, 0.7},
                                   {theme::hit, 1}}};

void draw_shape(Canvas& canvas, const View& view, const beset_world_def& settings,
                const DebugShape& shape) {
  cairo_t* pen = canvas.pen();
  const auto [x, y] = view.pixel(to_inner(settings, shape.from));
  if (shape.radius > 0) {
    // A vast circle is far out of view, and Cairo would take long over it.
    canvas.add_circle(x, y, std::clamp(shape.radius * view.scale, 2.0, 1e5));
  } else {
    const View::Pixel end = view.pixel(to_inner(settings, shape.to));
    cairo_move_to(pen, x, y);
    cairo_line_to(pen, end.x, end.y);
  }
  const Ink& ink = inks.at(static_cast<size_t>(shape.layer));
  canvas.use(ink.colour, ink.opacity);
  cairo_set_line_width(pen, shape.layer == BESET_DEBUG_CENTRE ? 2.5 : 1);
  cairo_stroke(pen);
}

std::string written(const beset_world_def& settings, const Vec3& given) {
  const Vec vector = to_inner(settings, given);
  return settings.dimensions == 3
             ? fmt::format("({:.2f}, {:.2f}, {:.2f})", vector.x, vector.y, vector.z)
             : fmt::format("({:.2f}, {:.2f})", vector.x, vector.y);
}

// Ids are those of a trace.
std::vector<std::string> explanation_of(Play& play, const Scene::Body& enemy) {
  Explanation why;
  require(play.world().explain(play.enemy(enemy.number), why));
  const std::vector<TargetSpec>& targets = play.scenario().targets;
  std::vector<std::string> lines{
      fmt::format("{} {}, in state {}, hunts {}{}", play.kinds()[enemy.kind].name,
                  targets.size() + 1 + enemy.number, play.states(enemy.kind)[enemy.state].name,
                  enemy.hunts == Scene::nobody
                      ? "nothing"
                      : fmt::format("{} {}", targets[enemy.hunts].kind, enemy.hunts + 1),
                  why.has_goal != 0 ? "; goal " + written(play.settings(), why.goal) : "")};
  for (const beset_pull& pull : std::span(why.pulls).first(why.pull_count)) {
    lines.push_back(
        fmt::format("{} pulls {}", pull.behaviour, written(play.settings(), pull.pull)));
  }
  return lines;
}

}  // namespace

void draw_reasons(Canvas& canvas, const View& view, Play& play, uint32_t number) {
  for (const DebugShape& shape : play.world().debug_shapes()) {
    draw_shape(canvas, view, play.settings(), shape);
  }
  const Scene::Body* enemy = play.scene().find(number);
  if (enemy == nullptr) {
    return;
  }
  const auto [x, y] = view.pixel(enemy->position);
  canvas.add_circle(x, y, enemy->radius * view.scale + 4);
  canvas.use(theme::text);
  cairo_set_line_width(canvas.pen(), 1.5);
  cairo_stroke(canvas.pen());
  constexpr double line_height = 15;
  const std::vector<std::string> lines = explanation_of(play, *enemy);
  double baseline = canvas.height() - 8 - line_height * static_cast<double>(lines.size());
  for (const std::string& line : lines) {
    canvas.write(line, 8, baseline += line_height, {12, theme::text});
  }
}

}  // namespace beset::lab
