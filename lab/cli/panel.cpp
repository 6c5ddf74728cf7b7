#include "cli/panel.h"

#include <fmt/format.h>

#include <numbers>

#include "cli/reasons.h"

namespace beset::lab {
namespace {

constexpr int margin = 8;
constexpr int heading_height = 44;
constexpr int narrowest = 440;  // the heading needs this much
constexpr double trail_step_seconds = 0.1;
constexpr size_t least_target_trail_steps = 16;
// In a larger horde, trails only hide the bodies.
constexpr size_t most_trailed_enemies = 300;

// The bounds, or else everything that the run starts with and everywhere that its targets go.
Box shown_part(Play& play) {
  if (const std::optional<Box> bounds = bounds_of(play.settings())) {
    return *bounds;
  }
  std::optional<Box> all = wall_extent(play.world());
  const auto add = [&](const Box& box) { all = box.joined(all.value_or(box)); };
  for (const Scene::Body& enemy : play.scene().enemies) {
    add(Box{enemy.position, enemy.position}.widened(4 * enemy.radius));
  }
  for (size_t index = 0; index < play.courses().size(); ++index) {
    add(play.courses()[index].extent().widened(4 * play.scene().targets[index].radius));
  }
  const Box box = all.value_or(Box{});
  return box.widened(std::max(0.06F * length(box.high - box.low), 1e-3F + 1e-6F * length(box.low)));
}

Colour colour_of(const Scene::Body& enemy) {
  return theme::kinds[enemy.kind % theme::kinds.size()];
}
Colour colour_of(const Scene::Hunted& target) {
  return target.is_player ? theme::player : theme::lure;
}

}  // namespace

Panel::Size Panel::fitting(Play& play, int pixels) {
  const Box box = shown_part(play);
  const double scale = View(box, pixels, pixels).scale;
  const auto side = [&](float extent) { return static_cast<int>(std::lround(extent * scale)); };
  return {std::max(side(box.high.x - box.low.x) + 2 * margin, narrowest),
          std::max(side(box.high.y - box.low.y), heading_height) + heading_height + margin};
}

Panel::Panel(Play& play, Size size, std::string title, std::string note, Style style)
    : play_(play),
      title_(std::move(title)),
      note_(std::move(note)),
      trail_steps_(static_cast<size_t>(std::lround(style.trail_seconds / trail_step_seconds))),
      explained_(style.explained),
      shown_(shown_part(play)),
      view_(shown_, size.width - 2 * margin, size.height - heading_height - margin),
      walls_(size.width - 2 * margin, size.height - heading_height - margin),
      field_(walls_.width(), walls_.height()),
      whole_(size.width, size.height),
      hit_counter_(play) {
  paint_walls(walls_, view_, play.world());
}

void Panel::refit() {
  view_ = View(shown_.joined(shown_part(play_)), walls_.width(), walls_.height());
  paint_walls(walls_, view_, play_.world());
}

void Panel::observe() {
  const Scene& scene = play_.scene();
  hits_ += hit_counter_.observe(scene);
  if (scene.tick % play_.period_of(trail_step_seconds) == 0) {
    const bool trailed = scene.enemies.size() <= most_trailed_enemies;
    history_.push_front(trailed ? scene : Scene{scene.tick, {}, scene.targets});
    history_.resize(std::min(history_.size(), std::max(trail_steps_, least_target_trail_steps)));
  }
}

void Panel::draw_trails() {
  cairo_t* pen = field_.pen();
  cairo_set_line_cap(pen, CAIRO_LINE_CAP_BUTT);
  const Scene* newer = &play_.scene();
  for (size_t age = 0; age < history_.size(); newer = &history_[age++]) {
    const auto stroke = [&](const auto& from, const auto& to, size_t steps) {
      const double left = 1 - static_cast<double>(age) / static_cast<double>(steps);
      field_.use(colour_of(to), 0.45 * left);
      cairo_set_line_width(pen,
                           std::max(1.5, to.radius * view_.scale *
                                             (trail_steps_ > least_target_trail_steps ? 0.4 : 1)) *
                               (0.3 + 0.6 * left));
      cairo_move_to(pen, view_.pixel(from.position).x, view_.pixel(from.position).y);
      cairo_line_to(pen, view_.pixel(to.position).x, view_.pixel(to.position).y);
      cairo_stroke(pen);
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

// A drop whose point is the facing, or a dot where that would be too small to see.
void Panel::draw_enemies() {
  cairo_t* pen = field_.pen();
  for (const Scene::Body& enemy : play_.scene().enemies) {
    const auto [x, y] = view_.pixel(enemy.position);
    const double radius = enemy.radius * view_.scale;
    if (radius < 2.2) {
      field_.add_circle(x, y, std::max(radius * 0.9, 1.0));
    } else {
      const double facing = std::atan2(enemy.facing.y, enemy.facing.x);
      constexpr double opening = 0.27 * std::numbers::pi;
      cairo_arc(pen, x, y, radius * 0.86, facing + opening, facing - opening);
      cairo_line_to(pen, x + std::cos(facing) * radius * 1.3, y + std::sin(facing) * radius * 1.3);
    }
    field_.use(colour_of(enemy));
    cairo_fill(pen);
  }
}

void Panel::draw_targets() {
  cairo_t* pen = field_.pen();
  const Scene& scene = play_.scene();
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    const Scene::Hunted& target = scene.targets[index];
    if (!target.present) {
      continue;
    }
    const auto [x, y] = view_.pixel(target.position);
    const double radius = std::max(target.radius * view_.scale, 3.5);
    field_.add_circle(x, y, radius);
    field_.use(colour_of(target), target.active ? 1 : 0.2);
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

const Canvas& Panel::draw() {
  field_.paste(walls_, 0, 0);
  draw_trails();
  draw_enemies();
  draw_targets();
  if (explained_) {
    draw_reasons(field_, view_, play_, *explained_);
  }
  draw_key();
  whole_.clear(theme::page);
  whole_.paste(field_, margin, heading_height);
  draw_heading();
  return whole_;
}

}  // namespace beset::lab
