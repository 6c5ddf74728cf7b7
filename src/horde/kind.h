// What the enemies of one kind share.
#pragma once

#include "base/buffer.h"
#include "horde/state.h"

namespace beset::internal {

namespace kind_parameters {
inline constexpr Parameter radius{"radius", 0.5F, limits::smallest_length, limits::largest_length,
                                  "the body's size"};
inline constexpr Parameter speed{"speed", 3, 0, limits::speed, "top speed"};
inline constexpr Parameter acceleration{"acceleration", 0, 0, infinity,
                                        "speed gained a second; 0 is top speed in 0.1 s"};
inline constexpr Parameter turn_rate{"turn_rate", 0, 0, infinity,
                                     "degrees a second; 0 is the default"};
inline constexpr Parameter drag{"drag", 60, 0.01F, infinity, "how fast sideways slip dies away"};
inline constexpr Parameter bank{"bank", 0, -90, 90, "degrees that it leans into a turn"};
inline constexpr Parameter righting{"righting", 0, 0, 3600,
                                    "degrees a second that it rolls upright at"};
inline constexpr Parameter mass{"mass", 1, 1e-6F, 1e9F, "the heavier shoves the lighter"};
inline constexpr Parameter reach{"reach", 0, 0, limits::largest_length, "the gap that it stops at"};
inline constexpr Parameter overlap{"overlap", 0, 0, 0.9F, "the share of the radius that is soft"};
inline constexpr Parameter margin{"margin", 0.1F, 0, 0.9F, "against flicker"};
inline constexpr Parameter speed_scale{"speed_scale", 1, 0, 100, "multiplies an enemy's speed"};
inline constexpr Parameter size_scale{"size_scale", 1, 0.01F, 100, "multiplies an enemy's radius"};
inline constexpr Parameter knock_drag{"knock_drag", 8, 0.1F, 1000, "how fast a knock dies away"};
inline constexpr Parameter leash{"leash", 0, 0, limits::largest_length,
                                 "how far it may fall behind"};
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

struct Hunt {
  uint32_t target_kind = 0;
  float within = infinity;
  float forget = 0;

  bool operator==(const Hunt&) const = default;
};

// What beset_kind_def sets.
struct Build {
  Name name;
  float radius = 0;
  float speed = 0;
  float acceleration = 0;
  float turn_rate = 0;
  float drag = 0;
  float bank = 0;
  float righting = 0;
  float mass = 0;
  float reach = 0;
  float overlap = 0;
  float margin = 0;
  beset_range speed_scale{1, 1};
  beset_range size_scale{1, 1};
  uint32_t start = 0;
  uint32_t layers = 1;
  uint32_t flies_over = 0;
  uint32_t passes_through = 0;
  float knock_drag = 0;
  float leash = 0;
  bool driven = false;

  // A default one is given as the kind's speed, negated.
  [[nodiscard]] float signed_acceleration() const {
    return acceleration > 0 ? acceleration : -speed;
  }
  [[nodiscard]] float turn_rate_in(uint32_t dimensions) const {
    constexpr float of_a_ship = 180;
    return turn_rate > 0 ? turn_rate : (dimensions == 3 ? of_a_ship : infinity);
  }
  // The fastest that it can pass a point, for each unit of distance from it, and still turn onto
  // it.
  [[nodiscard]] float rounding_rate(uint32_t dimensions) const {
    constexpr float seconds_per_radian_at_unit_rate = 57.3F;
    return 0.45F /
           std::max(seconds_per_radian_at_unit_rate / turn_rate_in(dimensions) + 1 / drag, 1e-6F);
  }
  [[nodiscard]] float largest_radius() const { return radius * size_scale.high; }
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

struct Kind : Build {
  explicit Kind(const Allocator& allocator) : states(allocator) {}

  [[nodiscard]] std::span<const Hunt> hunts() const { return {hunt_list.data(), hunt_count}; }
  [[nodiscard]] float speed_in(const State& state) const {
    return state.speed < 0 ? speed : state.speed;
  }

  Buffer<State> states;
  std::array<Hunt, limits::hunts_per_kind> hunt_list{};
  uint32_t hunt_count = 0;
};

}  // namespace beset::internal
