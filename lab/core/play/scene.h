// One moment of a run: all that metrics, traces and pictures look at.
#pragma once

#include <memory>

#include "core/queries/area.h"

namespace beset::lab {

// Between the feet of two bodies, for telling whether they touch. On a surface, which has a
// `floor_gap`, it is taken from above, and bodies on different storeys are infinitely far apart.
inline float squared_separation(Vec a, Vec b, float floor_gap) {
  if (floor_gap == 0) {
    return length_squared(a - b);
  }
  return std::abs(a.z - b.z) < floor_gap ? length_squared(planar(a - b)) : internal::infinity;
}
inline float separation(Vec a, Vec b, float floor_gap) {
  return std::sqrt(squared_separation(a, b, floor_gap));
}

// Of a target, and of a kind that gives none.
inline constexpr float height_in_radii = 4;

// From a point to the outside of an enemy or a target. On a surface that is an upright cylinder.
template <class Body>
float gap_between(const Body& body, Vec point) {
  const Vec offset = point - body.middle();
  if (body.height == 0) {
    return length(offset) - body.radius;
  }
  return length(Vec{std::max(length(planar(offset)) - body.radius, 0.0F),
                    std::max(std::abs(offset.z) - body.height / 2, 0.0F)});
}

struct Scene {
  static constexpr uint32_t nobody = UINT32_MAX;

  struct Body {
    [[nodiscard]] Vec middle() const { return position + Vec{0, 0, height / 2}; }

    Vec position;
    float radius = 0;
    Vec facing;
    Kind kind = 0;
    uint32_t hunts = nobody;  // an index into `targets`
    uint32_t number = 0;      // from 0, in the order of spawning
    State state = 0;
    beset_flags flags = 0;
    float top_speed = 0;
    Vec up = {};  // in 3D, and banked
    Vec velocity = {};
    float height = 0;        // on a surface
    uint32_t prey = nobody;  // the number of the enemy that it hunts
    float health = 0;
  };

  // What an enemy does to a player.
  struct Blow {
    Kind kind = 0;
    float damage = 1;
  };

  struct TargetState {
    [[nodiscard]] bool is_playing() const { return present && is_player; }
    [[nodiscard]] Vec middle() const { return position + Vec{0, 0, height / 2}; }

    Vec position;
    float radius = 0;
    bool present = false;
    bool is_player = false;
    bool active = true;
    // Of a player: the nearest enemy with no attack that hunts it and has it within reach.
    std::optional<Kind> in_reach_of = {};
    float height = 0;  // on a surface
    Target handle = {};
    Vec velocity = {};
    // On this tick: the hardest attack that landed, damage from hazards, and healing.
    std::optional<Blow> blow = {};
    float burnt = 0;
    float healed = 0;
  };

  // All within `radius` of the line between its ends was hit. A blast has both at one point.
  struct Shot {
    uint64_t tick = 0;
    Vec from;
    Vec to;
    float radius = 0;
  };

  struct WindUp {
    uint32_t attacker;  // its number
    uint32_t target;    // nobody, if it is at prey
    uint64_t began, ends;
    float range;  // the gap at which it still lands
    bool shoots, heals;
  };

  // An attack that has landed at once.
  struct Strike {
    Vec from, to;
    Kind kind;
    bool heals;
  };

  // An enemy's shot. One at a target hits any player. One at prey hits that, or any of its kind.
  struct Projectile {
    Vec position;
    Vec velocity;
    float distance_left;
    Blow blow;
    uint32_t target;
    uint32_t prey = nobody;
    std::optional<Kind> prey_kind = {};  // none if it heals, or that is the shooter's kind too
  };

  struct Hazard {
    std::shared_ptr<const Area> area;
    Ground ground;
    beset_layers layers;
    float damage;
    // The rest are for a blast.
    bool is_blast = false;
    bool has_landed = false;
    uint64_t began = 0, lands = 0;
    uint32_t thrower = nobody;  // a target
    float loudness = 0;
  };

  // Null for one that has left.
  [[nodiscard]] const Body* find(uint32_t number) const {
    const auto found = std::ranges::lower_bound(enemies, number, {}, &Body::number);
    return found != enemies.end() && found->number == number ? &*found : nullptr;
  }

  uint64_t tick = 0;
  std::vector<Body> enemies;         // in the order they were spawned
  std::vector<TargetState> targets;  // in the order they were written
  std::vector<Shot> shots = {};      // fired in this tick
  float floor_gap = 0;               // on a surface
  std::vector<WindUp> wind_ups = {};
  std::vector<Strike> strikes = {};  // of this tick
  std::vector<Projectile> projectiles = {};
  std::vector<Hazard> hazards = {};
};

}  // namespace beset::lab
