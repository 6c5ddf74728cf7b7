#include "cli/drawing/panel.h"

#include <fmt/format.h>

#include <numbers>

#include "cli/drawing/canvas_pen.h"
#include "cli/drawing/debug_overlay.h"
#include "cli/drawing/upright_body.h"
#include "cli/drawing/wall_painter.h"

namespace beset::lab {
namespace {

constexpr int margin = 8;
constexpr int heading_height = 44;
constexpr int narrowest = 440;  // the heading needs this much
constexpr double trail_step_seconds = 0.1;
constexpr size_t least_target_trail_steps = 16;
// In a larger horde, trails only hide the bodies.
constexpr size_t most_trailed_enemies = 300;

Colour colour_of(const Scene::Body& enemy) { return colour_of_kind(enemy.kind); }
Colour colour_of(const Scene::TargetState& target) {
  return target.is_player ? theme::player : theme::lure;
}

// A drop whose point is the facing, or a dot where that would be too small to see.
void draw_body(const DrawContext& context, const Scene::Body& enemy) {
  Canvas& canvas = context.canvas;
  const auto [x, y, scale, depth] = context.view.pixel(enemy.position);
  const double radius = enemy.radius * scale;
  if (radius < 2.2) {
    canvas.add_circle(x, y, std::max(radius * 0.9, 1.0));
  } else {
    const double facing = std::atan2(enemy.facing.y, enemy.facing.x);
    constexpr double opening = 0.27 * std::numbers::pi;
    cairo_arc(canvas.pen(), x, y, radius * 0.86, facing + opening, facing - opening);
    cairo_line_to(canvas.pen(), x + std::cos(facing) * radius * 1.3,
                  y + std::sin(facing) * radius * 1.3);
  }
  canvas.use(colour_of(enemy));
  cairo_fill(canvas.pen());
}

// A dart with two wings and a fin, and never too small to see.
void draw_ship(const DrawContext& context, const Scene::Body& enemy, double least_pixels) {
  const View::Pixel centre = context.view.pixel(enemy.position);
  const auto size = static_cast<float>(std::max<double>(enemy.radius, least_pixels / centre.scale));
  const Axes axes = axes_along(enemy.facing, enemy.up);
  if (context.view.clearance(enemy.position) < 2 * size) {
    return;
  }
  for (const Vec tip : {Vec{-0.9F, 1, 0}, Vec{-0.9F, -1, 0}, Vec{-0.9F, 0, 0.75F}}) {
    for (const Vec corner : {Vec{1.4F, 0, 0}, tip, Vec{-0.45F, 0, 0}}) {
      const View::Pixel at = context.view.pixel(enemy.position + axes.outward(corner * size));
      cairo_line_to(context.canvas.pen(), at.x, at.y);
    }
    const Colour colour = colour_of(enemy);
    const double shade = tip.y < 0 ? 0.72 : (tip.y > 0 ? 0.88 : 1);
    context.canvas.use({colour.red * shade, colour.green * shade, colour.blue * shade},
                       context.opacity_at(enemy.position));
    cairo_fill(context.canvas.pen());
  }
}

std::vector<SurfaceCamera> surface_cameras_for(Play& play, const Panel::Style& style) {
  return play.surface() != nullptr ? SurfaceCamera::all_for(play, style.angle, style.followed)
                                   : std::vector<SurfaceCamera>();
}

// A split screen has up to two views each way.
int columns_for(size_t views) { return views > 1 ? 2 : 1; }
int rows_for(size_t views) { return views > 2 ? 2 : 1; }

}  // namespace

Panel::Size Panel::fitting(Play& play, const Style& style, int pixels) {
  const std::vector<SurfaceCamera> views = surface_cameras_for(play, style);
  const double shape = views.empty()
                           ? Camera(play, style.angle.value_or(Angle()), style.followed).shape()
                           : views[0].shape();
  // Two views of a split screen have about the area of one.
  const double longer = views.size() > 1 ? 0.7 * pixels : pixels;
  const auto side = [&](double share) {
    return static_cast<int>(std::lround(longer * std::min(share, 1.0)));
  };
  return {
      std::max((side(1 / shape) + margin) * columns_for(views.size()) + margin, narrowest),
      (std::max(side(shape), heading_height) + margin) * rows_for(views.size()) + heading_height};
}

Panel::Panel(Play& play, Size size, std::string title, std::string note, Style style)
    : play_(play),
      title_(std::move(title)),
      note_(std::move(note)),
      trail_steps_(static_cast<size_t>(std::lround(style.trail_seconds / trail_step_seconds))),
      style_(style),
      camera_(play, style.angle.value_or(Angle()), style.followed),
      surface_cameras_(surface_cameras_for(play, style)),
      painter_(play.surface() != nullptr ? std::optional(painter_for(play, make_sheet<Canvas>))
                                         : std::nullopt),
      walls_((size.width - margin) / columns_for(surface_cameras_.size()) - margin,
             (size.height - heading_height) / rows_for(surface_cameras_.size()) - margin),
      field_(walls_.width(), walls_.height()),
      whole_(size.width, size.height),
      hit_counter_(play.settings()),
      fight_(play) {}

void Panel::refit() {
  camera_.refit();
  walls_are_painted_ = false;
}

void Panel::draw_scenery(const DrawContext& context) {
  const std::vector<ShownSolid> solids = solids_of(play_.world());
  if (context.view.is_flat()) {
    if (!std::exchange(walls_are_painted_, !style_.followed)) {
      walls_.clear(theme::page);
      paint_walls(walls_, context.view, play_.world());
    }
    field_.paste(walls_, 0, 0);
    paint_obstacles(field_, context.view, solids);
    return;
  }
  rasterizer_.paint(field_, context.view, solids);
  if (const std::optional<Box> bounds = bounds_of(play_.settings())) {
    context.edges(*bounds);
  }
}

void Panel::observe() {
  const Scene& scene = play_.scene();
  hits_ += hit_counter_.observe(scene);
  camera_.observe();
  std::ranges::for_each(surface_cameras_, &SurfaceCamera::observe);
  fight_.observe();
  const bool is_trail_step = scene.tick % play_.period_of(trail_step_seconds) == 0;
  for (size_t index = 0; style_.shows_tracks && index < scene.targets.size(); ++index) {
    const Scene::TargetState& target = scene.targets[index];
    if (target.is_playing() && hit_counter_.was_hit(index, scene.tick)) {
      hit_places_.push_back(target.position);
    }
    if (target.is_playing() && is_trail_step && !history_.empty()) {
      strides_.emplace_back(history_.front().targets[index].position, target.position);
    }
  }
  if (is_trail_step) {
    const bool trailed = scene.enemies.size() <= most_trailed_enemies;
    history_.push_front(trailed ? scene : Scene{scene.tick, {}, scene.targets});
    history_.resize(std::min(history_.size(), std::max(trail_steps_, least_target_trail_steps)));
  }
}

void Panel::draw_jams(const DrawContext& context, const JamMeter& jams) {
  // The same in every picture, so that two can be compared.
  constexpr double brightest_seconds = 10;
  for (const auto& [cell, seconds] : jams.delays()) {
    const Vec corner{static_cast<float>(cell[0]), static_cast<float>(cell[1]),
                     static_cast<float>(cell[2])};
    const Vec middle = (corner + Vec{0.5F, 0.5F, 0.5F}) * jams.cell_size();
    const auto [x, y, scale, depth] = context.view.pixel(middle);
    field_.add_circle(x, y, std::max(0.6 * jams.cell_size() * scale, 2.0));
    field_.use(theme::hit, 0.8 * context.opacity_at(middle) *
                               std::sqrt(std::min(seconds / brightest_seconds, 1.0)));
    cairo_fill(field_.pen());
  }
}

void Panel::draw_tracks(const DrawContext& context) {
  cairo_set_line_cap(field_.pen(), CAIRO_LINE_CAP_BUTT);
  constexpr size_t strides_between_arrows = 30;
  for (size_t index = 0; const auto& [from, to] : strides_) {
    context.line(from, to, 2, theme::player, 0.5);
    if (++index % strides_between_arrows == 0) {
      const Vec along = to - from;
      const Vec aside = left_of(along) * 0.6F;
      context.fill(std::array{to + along * 0.6F, from + aside, from - aside}, theme::player, 0.8);
    }
  }
  for (const Vec place : hit_places_) {
    if (context.view.clearance(place) >= 0) {
      field_.add_circle(context.view.pixel(place).x, context.view.pixel(place).y, 5);
      field_.use(theme::hit, 0.9 * context.opacity_at(place));
      cairo_set_line_width(field_.pen(), 2);
      cairo_stroke(field_.pen());
    }
  }
}

void Panel::draw_trails(const DrawContext& context) {
  cairo_set_line_cap(field_.pen(), CAIRO_LINE_CAP_BUTT);
  const Scene* newer = &play_.scene();
  for (size_t age = 0; age < history_.size(); newer = &history_[age++]) {
    const auto stroke = [&](const auto& from, const auto& to, size_t steps) {
      const double left = 1 - static_cast<double>(age) / static_cast<double>(steps);
      const bool is_thin = trail_steps_ > least_target_trail_steps || !context.view.is_flat();
      const double width = to.radius * context.view.pixel(to.position).scale * (is_thin ? 0.4 : 1);
      context.line(from.position, to.position,
                   std::clamp(width, 1.5, context.view.is_flat() ? 1e4 : 5) * (0.3 + 0.6 * left),
                   colour_of(to), 0.45 * left);
    };
    const Scene& older = history_[age];
    const float seconds = static_cast<float>(newer->tick - older.tick) / play_.settings().tick_rate;
    for (size_t i = 0; age < trail_steps_ && i < older.enemies.size(); ++i) {
      const Scene::Body& from = older.enemies[i];
      const Scene::Body* to = newer->find(from.number);
      // One that has wrapped round the field leaves no line across it.
      if (to != nullptr &&
          length(to->position - from.position) < 4 * (from.top_speed * seconds + from.radius)) {
        stroke(from, *to, trail_steps_);
      }
    }
    for (size_t i = 0; i < older.targets.size(); ++i) {
      if (older.targets[i].present && newer->targets[i].present) {
        stroke(older.targets[i], newer->targets[i],
               std::max(trail_steps_, least_target_trail_steps));
      }
    }
  }
}

void Panel::draw_enemies(const DrawContext& context) {
  std::vector<Scene::Body> enemies = play_.scene().enemies;
  std::ranges::sort(enemies, {}, [&](const Scene::Body& enemy) {
    return std::pair(-context.view.clearance(enemy.position), enemy.number);
  });
  for (const Scene::Body& enemy : enemies) {
    if (context.view.is_flat()) {
      draw_body(context, enemy);
    } else {
      draw_ship(context, enemy, enemies.size() > most_trailed_enemies ? 2 : 4);
    }
  }
}

// From the back, with the targets among the enemies.
void Panel::draw_upright_bodies(const DrawContext& context) {
  const Scene& scene = play_.scene();
  std::vector<std::pair<UprightBody, double>> bodies;
  bodies.reserve(scene.enemies.size() + scene.targets.size());
  for (const Scene::Body& enemy : scene.enemies) {
    bodies.push_back(
        {{enemy.position, enemy.facing, enemy.radius, enemy.height, colour_of(enemy), 1.2}, 1});
  }
  for (const Scene::TargetState& target : scene.targets) {
    if (target.present) {
      bodies.push_back({{target.position, {}, target.radius, target.height, colour_of(target), 2.5},
                        target.active ? 1 : 0.2});
    }
  }
  std::ranges::sort(bodies, {}, [&](const auto& body) {
    const Vec feet = body.first.feet;
    return std::tuple(-context.view.clearance(feet), feet.x, feet.y, body.first.colour.red);
  });
  for (const auto& [body, opacity] : bodies) {
    draw_upright(context, body, opacity);
  }
}

void Panel::draw_targets(const DrawContext& context) {
  cairo_t* pen = field_.pen();
  const Scene& scene = play_.scene();
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    const Scene::TargetState& target = scene.targets[index];
    if (!target.present || context.view.clearance(target.position) < 0) {
      continue;
    }
    const auto [x, y, scale, depth] = context.view.pixel(target.middle());
    const double radius = std::max(target.radius * scale, 3.5);
    if (painter_) {
      // A pointer over its head, since a crowd hides its body.
      const View::Pixel head = context.view.pixel(target.position + Vec{0, 0, target.height});
      for (const auto& [across, up] : {std::pair(0, 4), {-5, 13}, {5, 13}}) {
        cairo_line_to(pen, head.x + across, head.y - up);
      }
      cairo_close_path(pen);
    } else {
      field_.add_circle(x, y, radius);
    }
    const bool is_elsewhere = painter_ && context.opacity_at(target.position) < 1;
    field_.use(colour_of(target), target.active && !is_elsewhere ? 1 : 0.2);
    cairo_fill_preserve(pen);
    field_.use(theme::text);
    cairo_set_line_width(pen, 1.2);
    cairo_stroke(pen);
    if (const double immunity = hit_counter_.immunity(index, scene.tick); immunity > 0) {
      field_.add_circle(x, y, radius + 3 + 16 * (1 - immunity));
      field_.use(theme::hit, immunity);
      cairo_set_line_width(pen, 1 + 2 * immunity);
      cairo_stroke(pen);
    }
  }
}

void Panel::draw_key() {
  constexpr double line_height = 15;
  const std::vector<KindDef>& kinds = play_.kinds();
  double x = margin;
  double y = line_height;
  for (size_t kind = 0; kinds.size() > 1 && kind < std::min(kinds.size(), 2 * theme::kinds.size());
       ++kind) {
    if (x > field_.width() - 80) {
      x = margin;
      y += line_height;
    }
    x += field_.write(kinds[kind].name, x, y, {12, theme::kinds[kind % theme::kinds.size()]}) +
         margin;
  }
}

void Panel::draw_heading() {
  constexpr double baseline = 30;
  const double right = whole_.width() - margin;
  const double title_width = whole_.write(title_, margin, baseline, {19, theme::text, true});
  whole_.write(note_, margin + title_width + 10, baseline, {13, theme::faint_text});
  const double seconds = static_cast<double>(play_.scene().tick) / play_.settings().tick_rate;
  // A long title gives way to the counter.
  whole_.use(theme::page);
  cairo_rectangle(whole_.pen(), right - 135, 0, 135 + margin, heading_height);
  cairo_fill(whole_.pen());
  whole_.write(fmt::format("{:.0f} s", std::floor(seconds)), right - 98, baseline,
               {13, theme::faint_text, false, Canvas::Align::right});
  whole_.write(fmt::format("{} hit{}", hits_, hits_ == 1 ? "" : "s"), right, baseline,
               {19, hits_ > 0 ? theme::hit : theme::faint_text, true, Canvas::Align::right});
}

void Panel::draw_action(const DrawContext& context) {
  if (style_.jams != nullptr && play_.settings().dimensions == 2) {
    draw_jams(context, *style_.jams);
  }
  draw_tracks(context);
  draw_trails(context);
  if (!style_.explained) {
    draw_cones(context, play_, style_.followed);
  }
  CanvasPen pen(context);
  fight_.draw_under_bodies(pen);
  if (painter_) {
    draw_upright_bodies(context);
  } else {
    draw_enemies(context);
  }
  draw_targets(context);
  fight_.draw_over_bodies(pen);
  if (style_.explained) {
    draw_debug_overlay(context, play_, *style_.explained);
  }
  draw_key();
}

void Panel::draw_storeys() {
  const int columns = columns_for(surface_cameras_.size());
  for (int index = 0; painter_ && index < std::ssize(surface_cameras_); ++index) {
    const SurfaceCamera& camera = surface_cameras_[static_cast<size_t>(index)];
    const Backdrop& backdrop = painter_->backdrop(camera.view(field_.width(), field_.height()),
                                                  field_.width(), field_.height(), camera.focus());
    field_.paste(*backdrop.sheet, 0, 0);
    paint_obstacles(field_, backdrop.view, solids_of(play_.world()));
    draw_action({field_, backdrop.view, backdrop.rasterizer, &backdrop.cutaway, backdrop.lift});
    const int left = margin + index % columns * (field_.width() + margin);
    const int top = heading_height + index / columns * (field_.height() + margin);
    whole_.paste(field_, left, top);
  }
}

const Canvas& Panel::draw() {
  whole_.clear(theme::page);
  if (painter_) {
    draw_storeys();
  } else {
    const DrawContext context{field_, camera_.view(field_.width(), field_.height()), rasterizer_};
    draw_scenery(context);
    draw_action(context);
    whole_.paste(field_, margin, heading_height);
  }
  draw_heading();
  return whole_;
}

}  // namespace beset::lab
