// What the enemies of one kind share.
#pragma once

#include "agents/state.h"
#include "agents/wall_filter.h"
#include "common/ranges.h"
#include "core/buffer.h"
#include "core/fields.h"

namespace beset::internal {

// By their bits.
inline constexpr std::array link_words{"drop", "jump", "climb"};

// Every field of beset_kind_def but its name and start. beset.h says what each means.
inline constexpr std::array kind_fields{
    BESET_FIELD(beset_kind_def, radius, number_or_range, 0.5F, limits::smallest_length,
                limits::largest_length),
    BESET_FIELD(beset_kind_def, speed, number_or_range, 3, 0, limits::speed),
    BESET_FIELD(beset_kind_def, acceleration, number, 0, 0, infinity),
    BESET_FIELD(beset_kind_def, turn_rate, number, 0, 0, infinity),
    BESET_FIELD(beset_kind_def, drag, number, 60, 0.01F, infinity),
    BESET_FIELD(beset_kind_def, bank, number, 0, -90, 90),
    BESET_FIELD(beset_kind_def, righting, number, 0, 0, 3600),
    BESET_FIELD(beset_kind_def, mass, number, 1, 1e-6F, 1e9F),
    BESET_FIELD(beset_kind_def, reach, number, 0, 0, limits::largest_length),
    BESET_FIELD(beset_kind_def, overlap, number, 0, 0, 0.9F),
    BESET_FIELD(beset_kind_def, margin, number, 0.1F, 0, 0.9F),
    BESET_FIELD(beset_kind_def, speed_scale, range, 1, 0, 100),
    BESET_FIELD(beset_kind_def, size_scale, range, 1, 0.01F, 100),
    BESET_FIELD(beset_kind_def, layers, layers, 1, 0, BESET_ALL_LAYERS),
    BESET_FIELD(beset_kind_def, flies_over, layers, 0, 0, BESET_ALL_LAYERS),
    BESET_FIELD(beset_kind_def, passes_through, layers, 0, 0, BESET_ALL_LAYERS),
    BESET_FIELD(beset_kind_def, knock_drag, number, 8, 0.1F, 1000),
    BESET_FIELD(beset_kind_def, leash, number, 0, 0, limits::largest_length),
    BESET_FIELD(beset_kind_def, driven, flag, 0, 0, 1),
    BESET_FIELD(beset_kind_def, height, number, 0, 0, limits::largest_length),
    BESET_CHOICES_FIELD(beset_kind_def, links, link_words),
    BESET_FIELD(beset_kind_def, falls, flag, 0, 0, 1),
    BESET_FIELD(beset_kind_def, tilt, number, 0, 0, 1),
    BESET_FIELD(beset_kind_def, health, number, 1, 1e-6F, infinity),
    BESET_FIELD(beset_kind_def, directed, flag, 1, 0, 1),
    BESET_FIELD(beset_kind_def, min_speed, number, 0, 0, limits::speed),
};

// For the numbers that are also given by themselves, and those of states, hunts and transitions.
namespace kind_parameters {
inline constexpr Parameter radius = parameter_named(kind_fields, "radius");
inline constexpr Parameter speed = parameter_named(kind_fields, "speed");
inline constexpr Parameter speed_scale = parameter_named(kind_fields, "speed_scale");
inline constexpr Parameter size_scale = parameter_named(kind_fields, "size_scale");
inline constexpr Parameter tokens{"tokens", 0, 0, limits::tokens_per_state, "that a state takes"};
inline constexpr Parameter within{"within", infinity, limits::smallest_length, infinity,
                                  "how near a target must be to draw an enemy"};
inline constexpr Parameter forget{"forget", 0, 0, infinity, "how far it must be to be dropped"};
inline constexpr Parameter after{"after", 0, 0, 1e6F, "seconds that a condition has held"};
inline constexpr Parameter nearer{"nearer", infinity, 0, infinity, "a distance to the target"};
inline constexpr Parameter farther{"farther", 0, 0, infinity, "a distance to the target"};
}  // namespace kind_parameters

// A slower body stands, since dividing by its speed could overflow.
inline constexpr float slowest_speed = 1e-15F;

// The speed that tolerances and shoves scale with. A body that stands still needs one too.
inline constexpr float standing_pace_in_radii = 4;
inline float pace_of(float speed, float radius) {
  return speed > 0 ? speed : standing_pace_in_radii * radius;
}

// The definition as the game gave it. Its `name` is null here, since Kind has a copy of the text.
struct KindSettings : beset_kind_def {
  KindSettings() : beset_kind_def{} { set_defaults(kind_fields, def()); }

  beset_kind_def* def() { return this; }
  [[nodiscard]] bool is_driven() const { return driven != 0; }
  [[nodiscard]] uint32_t filter() const { return flies_over | wall_filter::of_an_enemy; }
  // A default one is given as the kind's speed, negated.
  [[nodiscard]] float signed_acceleration() const {
    return acceleration > 0 ? acceleration : -speed;
  }
  [[nodiscard]] float turn_rate_in(uint32_t dimensions) const {
    constexpr float of_a_ship = 180;
    return turn_rate > 0 ? turn_rate : (dimensions == 3 ? of_a_ship : infinity);
  }
  // As acceleration_at, for one body.
  [[nodiscard]] float acceleration_for(float pace) const {
    return acceleration > 0 ? acceleration : 10 * std::max(pace, speed);
  }

  // That its course takes to turn. Times a speed, this is the radius of its tightest arc.
  [[nodiscard]] float seconds_per_radian(uint32_t dimensions) const {
    constexpr float degrees_per_radian = 57.3F;
    return std::max(degrees_per_radian / turn_rate_in(dimensions) + 1 / drag, 1e-6F);
  }

  // The fastest that it can pass a point, for each unit of distance from it, and still turn onto
  // it.
  [[nodiscard]] float rounding_rate(uint32_t dimensions) const {
    return 0.45F / seconds_per_radian(dimensions);
  }

  // The clearance that a body needs to turn about in. It is zero for one that can stop.
  [[nodiscard]] float turning_room(uint32_t dimensions, float its_radius) const {
    constexpr float spare = 1.3F;
    return min_speed > 0 ? spare * min_speed * seconds_per_radian(dimensions) + its_radius : 0;
  }

  [[nodiscard]] float largest_radius() const { return radius * size_scale.high; }
  // Of one of its bodies, which has that radius.
  [[nodiscard]] float tallness(float its_radius) const {
    constexpr float usual_in_radii = 4;
    return its_radius * (height > 0 ? height / radius : usual_in_radii);
  }
  // All layers together take in a kind that is in none.
  [[nodiscard]] bool is_in(beset_layers some) const {
    return some == BESET_ALL_LAYERS || (layers & some) != 0;
  }
  [[nodiscard]] float knock_kept(float tick_seconds) const {
    return 1 / (1 + knock_drag * tick_seconds);
  }
  [[nodiscard]] bool is_scaled() const {
    return speed_scale.low != 1 || speed_scale.high != 1 || size_scale.low != 1 ||
           size_scale.high != 1;
  }
};

struct Kind : KindSettings {
  explicit Kind(const Allocator& allocator) : states(allocator) {}

  [[nodiscard]] std::span<const Hunt> hunts_in(const State& state) const {
    return (state.hunts.count > 0 ? state.hunts : hunts).all();
  }
  [[nodiscard]] bool has_hunts_by_state() const {
    return std::ranges::any_of(states, [](const State& state) { return state.hunts.count > 0; });
  }
  // Null for none.
  [[nodiscard]] const Attack* attack_in(const State& state) const {
    const Attack& used = state.attack.mode == BESET_ATTACK_OF_KIND ? attack : state.attack;
    return used.mode == BESET_ATTACK_ON ? &used : nullptr;
  }
  [[nodiscard]] float range_of(const Attack& used) const { return range_of_attack(used, *this); }
  [[nodiscard]] bool has_senses() const { return senses.active != 0; }
  [[nodiscard]] float speed_in(const State& state) const {
    return state.speed < 0 ? speed : state.speed;
  }

  Name name;
  Buffer<State> states;
  Hunts hunts;
  Attack attack{BESET_ATTACK_OFF};
  Senses senses;
  float route_radius = 0;  // that it shares with larger kinds on the flat. The plans give it
};

}  // namespace beset::internal
