#include "cli/drawing/debug_overlay.h"

#include <set>

#include "common/math/trig.h"
#include "core/play/explanation.h"

namespace beset::lab {

namespace {

struct Ink {
  Colour colour;
  double opacity;
};

// In the order of beset_debug_layer.
constexpr std::array<Ink, 8> inks{{{theme::text, 0.8},
                                   {theme::lure, 0.9},
                                   {theme::player, 0.4},
                                   {theme::faint_text, 0.7},
                                   {theme::hit, 1},
                                   {theme::lure, 0.22},
                                   {theme::hit, 0.8},
                                   {theme::player, 0.25}}};

void draw_shape(const DrawContext& context, const beset_world_def& settings,
                const DebugShape& shape) {
  const Ink& ink = inks.at(static_cast<size_t>(shape.layer));
  const Vec from = to_lab(settings, shape.from);
  const Vec to = to_lab(settings, shape.to);
  Canvas& canvas = context.canvas;
  if (shape.radius == 0) {
    context.line(from, to, 1, ink.colour, ink.opacity, context.view.is_flat() ? 1 : 4);
  }
  if (context.view.clearance(to) < 0) {
    return;
  }
  const View::Pixel end = context.view.pixel(to);
  canvas.use(ink.colour, ink.opacity);
  if (shape.radius > 0 && context.cutaway != nullptr && shape.radius * end.scale > 2) {
    // On a surface it lies flat.
    constexpr int sides = 32;
    const auto corner = [&](int side) {
      return to + turned(Vec{shape.radius}, static_cast<double>(side) / sides);
    };
    for (int side = 0; side < sides; ++side) {
      context.line(corner(side), corner(side + 1), 1, ink.colour, ink.opacity);
    }
  } else if (shape.radius > 0) {
    // A vast circle is far out of view, and Cairo would take long over it.
    canvas.add_circle(end.x, end.y, std::clamp(shape.radius * end.scale, 2.0, 1e5));
    cairo_set_line_width(canvas.pen(), shape.layer == BESET_DEBUG_CENTER ? 2.5 : 1);
    cairo_stroke(canvas.pen());
  } else if (shape.layer == BESET_DEBUG_HIT_RAY) {
    canvas.use(ink.colour, context.opacity_at(to));
    canvas.add_circle(end.x, end.y, 1.6);
    cairo_fill(canvas.pen());
  }
}

}  // namespace

void draw_cones(const DrawContext& context, Play& play, std::optional<uint32_t> number) {
  // More would hide the ships.
  constexpr size_t most = 24;
  std::set<uint32_t> slots;
  if (number) {
    slots.insert(play.enemy(*number).slot);
  }
  for (const DebugShape& shape : play.world().debug_shapes()) {
    if (shape.layer == BESET_DEBUG_HIT_RAY && slots.size() < (number ? 1 : most)) {
      slots.insert(shape.enemy.slot);
    }
  }
  for (const DebugShape& shape : play.world().debug_shapes()) {
    const bool is_ray = shape.layer == BESET_DEBUG_HIT_RAY || shape.layer == BESET_DEBUG_CLEAR_RAY;
    if (is_ray && slots.contains(shape.enemy.slot)) {
      draw_shape(context, play.settings(), shape);
    }
  }
}

void draw_debug_overlay(const DrawContext& context, Play& play, uint32_t number) {
  for (const DebugShape& shape : play.world().debug_shapes()) {
    draw_shape(context, play.settings(), shape);
  }
  Canvas& canvas = context.canvas;
  const Scene::Body* enemy = play.scene().find(number);
  if (enemy == nullptr) {
    return;
  }
  const View::Pixel at = context.view.pixel(enemy->position);
  canvas.add_circle(at.x, at.y, enemy->radius * at.scale + 4);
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
