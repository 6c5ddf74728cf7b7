#include "cli/drawing/fight_painter.h"

#include <numbers>

#include "common/math/trig.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

constexpr double flash_seconds = 0.3;
// More would hide the horde.
constexpr size_t most_cones_of_sight = 32;
constexpr size_t most_with_health_bars = 300;

Colour colour_of_attack(Kind kind, bool heals) {
  return heals ? theme::lure : colour_of_kind(kind);
}

void draw_bar(const DrawContext& context, Vec top, float radius, double share, Colour colour) {
  if (context.view.clearance(top) < 0) {
    return;
  }
  const auto [x, y, scale, depth] = context.view.pixel(top);
  const double half = std::max(radius * scale, 4.0);
  for (const auto& [length, ink] : {std::pair(1.0, theme::wall), {share, colour}}) {
    cairo_rectangle(context.canvas.pen(), x - half, y - half - 6, 2 * half * length, 2.5);
    context.canvas.use(ink, context.opacity_at(top));
    cairo_fill(context.canvas.pen());
  }
}

}  // namespace

void FightPainter::observe() {
  const Scene& scene = play_.scene();
  const auto renew = [&](auto& flashes, const auto& things, auto is_wanted) {
    std::erase_if(flashes, [&](const auto& flash) {
      return scene.tick - flash.tick > play_.period_of(flash_seconds);
    });
    for (const auto& thing : things) {
      if (std::invoke(is_wanted, thing)) {
        flashes.push_back({scene.tick, thing});
      }
    }
  };
  const auto all = [](const auto& /*thing*/) { return true; };
  renew(shots_, scene.shots, all);
  renew(strikes_, scene.strikes, all);
  renew(landed_, scene.hazards, &Scene::Hazard::has_landed);
}

void draw_paths(const DrawContext& context, const World& world) {
  constexpr std::array dashes{1.0, 6.0};
  cairo_set_dash(context.canvas.pen(), dashes.data(), dashes.size(), 0);
  for (const NamedPath& path : paths_of(world)) {
    for (size_t end = 1; end < path.points.size(); ++end) {
      context.line(path.points[end - 1], path.points[end], 2, theme::faint_text, 0.7);
    }
  }
  cairo_set_dash(context.canvas.pen(), nullptr, 0, 0);
}

// Each is cut short by what it cannot see through, and is brighter once it has a target.
void FightPainter::draw_sight(const DrawContext& context) const {
  constexpr int rays = 64;
  std::vector<std::optional<SensesDef>> senses(play_.kinds().size());
  for (Kind kind = 0; kind < senses.size(); ++kind) {
    senses[kind] = senses_of(play_.world(), kind);
  }
  size_t drawn = 0;
  for (const Scene::Body& enemy : play_.scene().enemies) {
    const std::optional<SensesDef>& own = senses[enemy.kind];
    // With no limit to its angle, it would only tint the floor.
    if (!own || own->sight == 0 || own->cone == SensesDef().cone || enemy.facing == Vec{} ||
        ++drawn > most_cones_of_sight) {
      continue;
    }
    const float range = std::min(own->sight, 200 * enemy.radius);
    std::vector<Vec> corners{enemy.position};
    for (int ray = 0; ray <= rays; ++ray) {
      const Vec direction =
          normalized_or(turned(enemy.facing, (ray / double{rays} - 0.5) * own->cone / 360), {1, 0});
      corners.push_back(enemy.position + direction * clear_shot(play_.world(), play_.settings(),
                                                                enemy.middle(), direction, range));
    }
    const bool is_hunting = enemy.hunts != Scene::nobody || enemy.prey != Scene::nobody;
    context.fill(corners, colour_of_kind(enemy.kind), is_hunting ? 0.16 : 0.09);
  }
}

// Each fills in as its time runs out.
void FightPainter::draw_blasts(const DrawContext& context) const {
  const Scene& scene = play_.scene();
  for (const Scene::Hazard& blast : scene.hazards) {
    const double gone = static_cast<double>(scene.tick - blast.began) /
                        static_cast<double>(std::max<uint64_t>(blast.lands - blast.began, 1));
    const Colour colour = blast.thrower == Scene::nobody ? theme::hazard : theme::player;
    for (const Outline& outline :
         blast.is_blast ? blast.area->outlines() : std::span<const Outline>()) {
      context.fill(outline.corners, colour, 0.05 + 0.35 * std::min(gone, 1.0));
      for (Vec from = outline.corners.back(); const Vec to : outline.corners) {
        context.line(std::exchange(from, to), to, 1.5, colour, 0.9);
      }
    }
  }
  for (const auto& [tick, blast] : landed_) {
    for (const Outline& outline : blast.area->outlines()) {
      context.fill(outline.corners, theme::hit, 0.5);
    }
  }
}

// A ring closes round the attacker, and a faint line leads to whom it is for.
void FightPainter::draw_wind_ups(const DrawContext& context) const {
  const Scene& scene = play_.scene();
  for (const Scene::WindUp& wind_up : scene.wind_ups) {
    const Scene::Body* attacker = scene.find(wind_up.attacker);
    if (attacker == nullptr || context.view.clearance(attacker->position) < 0) {
      continue;
    }
    const Colour colour = wind_up.heals ? theme::lure : theme::hit;
    if (wind_up.target != Scene::nobody) {
      context.line(attacker->middle(), scene.targets[wind_up.target].middle(), 1, colour, 0.3);
    } else if (const Scene::Body* prey = scene.find(attacker->prey)) {
      context.line(attacker->middle(), prey->middle(), 1, colour, 0.3);
    }
    const auto [x, y, scale, depth] = context.view.pixel(attacker->middle());
    const double gone = static_cast<double>(scene.tick + 1 - wind_up.began) /
                        static_cast<double>(wind_up.ends + 1 - wind_up.began);
    cairo_new_sub_path(context.canvas.pen());
    cairo_arc(context.canvas.pen(), x, y, attacker->radius * scale + 3, -std::numbers::pi / 2,
              (2 * std::min(gone, 1.0) - 0.5) * std::numbers::pi);
    context.canvas.use(colour, context.opacity_at(attacker->position));
    cairo_set_line_width(context.canvas.pen(), 2);
    cairo_stroke(context.canvas.pen());
  }
}

void FightPainter::draw_shots(const DrawContext& context) const {
  constexpr float tail_seconds = 0.06F;
  for (const auto& [tick, strike] : strikes_) {
    context.line(strike.from, strike.to, 2.5, strike.heals ? theme::lure : theme::hit, 0.8);
  }
  for (const Scene::Projectile& shot : play_.scene().projectiles) {
    context.line(shot.position - shot.velocity * tail_seconds, shot.position, 2,
                 colour_of_attack(shot.blow.kind, shot.blow.damage < 0), 0.9);
    context.line(shot.position, shot.position, 4, theme::text, 1);
  }
}

// Only of those that are hurt.
void FightPainter::draw_health(const DrawContext& context) const {
  const Scene& scene = play_.scene();
  for (const Scene::Body& enemy : scene.enemies.size() <= most_with_health_bars
                                      ? scene.enemies
                                      : std::span<const Scene::Body>()) {
    if (const float full = play_.kinds()[enemy.kind].health; enemy.health < full) {
      draw_bar(context, enemy.position + Vec{0, 0, enemy.height}, enemy.radius, enemy.health / full,
               theme::lure);
    }
  }
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    const Scene::TargetState& target = scene.targets[index];
    const double full = play_.scenario().targets[index].health;
    if (const double health = play_.combat().health(index).value_or(full);
        target.present && health < full) {
      draw_bar(context, target.position + Vec{0, 0, target.height}, target.radius, health / full,
               theme::player);
    }
  }
}

void FightPainter::draw_under_bodies(const DrawContext& context) const {
  cairo_set_line_cap(context.canvas.pen(), CAIRO_LINE_CAP_ROUND);
  draw_paths(context, play_.world());
  if (play_.settings().dimensions == 2) {
    draw_sight(context);
  }
  draw_blasts(context);
  for (const auto& [tick, shot] : shots_) {
    context.line(shot.from, shot.to,
                 std::clamp(2 * shot.radius * context.view.pixel(shot.to).scale, 1.5, 1e5),
                 theme::player, 0.35);
  }
}

void FightPainter::draw_over_bodies(const DrawContext& context) const {
  cairo_set_line_cap(context.canvas.pen(), CAIRO_LINE_CAP_ROUND);
  draw_wind_ups(context);
  draw_shots(context);
  draw_health(context);
}

}  // namespace beset::lab
