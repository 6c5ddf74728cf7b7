#include "drawing/fight_painter.h"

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

}  // namespace

void FightPainter::observe() {
  const Scene& scene = play_.props();
  const uint64_t tick = play_.world().tick();
  const auto renew = [&](auto& flashes, const auto& things, auto is_wanted) {
    std::erase_if(flashes, [&](const auto& flash) {
      return tick - flash.tick > play_.period_of(flash_seconds);
    });
    for (const auto& thing : things) {
      if (std::invoke(is_wanted, thing)) {
        flashes.push_back({tick, thing});
      }
    }
  };
  const auto all = [](const auto& /*thing*/) { return true; };
  renew(shots_, scene.shots, all);
  renew(strikes_, scene.strikes, all);
  renew(landed_, scene.hazards, &Scene::Hazard::has_landed);
}

void draw_paths(FightPen& pen, const World& world) {
  for (const NamedPath& path : paths_of(world)) {
    pen.dotted_line(path.points, theme::faint_text, 0.7);
  }
}

// Each is cut short by what it cannot see through, and is brighter once it has a target.
void FightPainter::draw_sight(FightPen& pen) const {
  constexpr int rays = 64;
  std::vector<std::optional<SensesDef>> senses(play_.kinds().size());
  for (Kind kind = 0; kind < senses.size(); ++kind) {
    senses[kind] = senses_of(play_.world(), kind);
  }
  if (std::ranges::none_of(senses, [](const auto& own) { return own.has_value(); })) {
    return;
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
    pen.fill(corners, colour_of_kind(enemy.kind), is_hunting ? 0.16 : 0.09);
  }
}

// Each fills in as its time runs out.
void FightPainter::draw_blasts(FightPen& pen) const {
  for (const Scene::Hazard& blast : play_.props().hazards) {
    const double gone = static_cast<double>(play_.world().tick() - blast.began) /
                        static_cast<double>(std::max<uint64_t>(blast.lands - blast.began, 1));
    const Colour colour = blast.thrower == Scene::nobody ? theme::hazard : theme::player;
    for (const Outline& outline :
         blast.is_blast ? blast.area->outlines() : std::span<const Outline>()) {
      pen.fill(outline.corners, colour, 0.05 + 0.35 * std::min(gone, 1.0));
      for (Vec from = outline.corners.back(); const Vec to : outline.corners) {
        pen.line(std::exchange(from, to), to, 1.5, colour, 0.9);
      }
    }
  }
  for (const auto& [tick, blast] : landed_) {
    for (const Outline& outline : blast.area->outlines()) {
      pen.fill(outline.corners, theme::hit, 0.5);
    }
  }
}

// A ring closes round the attacker, and a faint line leads to whom it is for.
void FightPainter::draw_wind_ups(FightPen& pen) const {
  if (play_.props().wind_ups.empty()) {
    return;
  }
  const Scene& scene = play_.scene();
  for (const Scene::WindUp& wind_up : scene.wind_ups) {
    const Scene::Body* attacker = scene.find(wind_up.attacker);
    if (attacker == nullptr) {
      continue;
    }
    const Colour colour = wind_up.heals ? theme::lure : theme::hit;
    if (wind_up.target != Scene::nobody) {
      pen.line(attacker->middle(), scene.targets[wind_up.target].middle(), 1, colour, 0.3);
    } else if (const Scene::Body* prey = scene.find(attacker->prey)) {
      pen.line(attacker->middle(), prey->middle(), 1, colour, 0.3);
    }
    const double gone = static_cast<double>(scene.tick + 1 - wind_up.began) /
                        static_cast<double>(wind_up.ends + 1 - wind_up.began);
    pen.arc(attacker->middle(), attacker->radius, std::min(gone, 1.0), colour);
  }
}

void FightPainter::draw_shots(FightPen& pen) const {
  constexpr float tail_seconds = 0.06F;
  for (const auto& [tick, strike] : strikes_) {
    pen.line(strike.from, strike.to, 2.5, strike.heals ? theme::lure : theme::hit, 0.8);
  }
  for (const Scene::Projectile& shot : play_.props().projectiles) {
    pen.line(shot.position - shot.velocity * tail_seconds, shot.position, 2,
             colour_of_attack(shot.blow.kind, shot.blow.damage < 0), 0.9);
    pen.line(shot.position, shot.position, 4, theme::text, 1);
  }
}

// Only of those that are hurt.
void FightPainter::draw_health(FightPen& pen) const {
  const bool has_bars = play_.world().enemy_count() <= most_with_health_bars;
  const Scene& scene = has_bars ? play_.scene() : play_.props();
  for (const Scene::Body& enemy : has_bars ? scene.enemies : std::span<const Scene::Body>()) {
    if (const float full = play_.kinds()[enemy.kind].health; enemy.health < full) {
      pen.bar(enemy.position + Vec{0, 0, enemy.height}, enemy.radius, enemy.health / full,
              theme::lure);
    }
  }
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    const Scene::TargetState& target = scene.targets[index];
    const double full = play_.scenario().targets[index].health;
    if (const double health = play_.combat().health(index).value_or(full);
        target.present && health < full) {
      pen.bar(target.position + Vec{0, 0, target.height}, target.radius, health / full,
              theme::player);
    }
  }
}

void FightPainter::draw_under_bodies(FightPen& pen) const {
  draw_paths(pen, play_.world());
  if (play_.settings().dimensions == 2) {
    draw_sight(pen);
  }
  draw_blasts(pen);
  for (const auto& [tick, shot] : shots_) {
    pen.beam(shot.from, shot.to, shot.radius, theme::player, 0.35);
  }
}

void FightPainter::draw_over_bodies(FightPen& pen) const {
  draw_wind_ups(pen);
  draw_shots(pen);
  draw_health(pen);
}

}  // namespace beset::lab
