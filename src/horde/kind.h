// What the enemies of one kind share.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "base/names.h"
#include "base/parameter.h"

namespace beset::internal {

namespace kind_parameters {
inline constexpr Parameter radius{"radius", 0.5F, limits::smallest_length, limits::largest_length,
                                  "the body's size"};
inline constexpr Parameter speed{"speed", 3, 0, limits::speed, "top speed"};
inline constexpr Parameter acceleration{"acceleration", 0, 0, infinity,
                                        "speed gained a second; 0 is top speed in 0.1 s"};
inline constexpr Parameter turn_rate{"turn_rate", infinity, 0.01F, infinity, "degrees a second"};
inline constexpr Parameter mass{"mass", 1, 1e-6F, 1e9F, "the heavier shoves the lighter"};
inline constexpr Parameter within{"within", infinity, 0, infinity,
                                  "how near a target must be to draw an enemy"};
}  // namespace kind_parameters

inline constexpr uint32_t most_parameters = 12;

// One entry of a kind's `steer` list.
struct Steer {
  uint32_t behaviour = 0;
  // By the behaviour's table. One that is not set follows its default when the radius changes.
  std::array<std::optional<float>, most_parameters> values{};
};

struct Hunt {
  uint32_t target_kind = 0;
  float within = infinity;
};

struct Kind {
  Name name;
  float radius = 0;
  float speed = 0;
  float acceleration = 0;
  float turn_rate = 0;
  float mass = 0;
  std::array<Steer, limits::behaviours_per_kind> steer_list{};
  uint32_t steer_count = 0;
  std::array<Hunt, limits::hunts_per_kind> hunt_list{};
  uint32_t hunt_count = 0;

  [[nodiscard]] std::span<const Steer> steering() const { return {steer_list.data(), steer_count}; }
  [[nodiscard]] std::span<const Hunt> hunts() const { return {hunt_list.data(), hunt_count}; }

  // The speed that tolerances and shoves scale with. A kind that stands still needs one too.
  [[nodiscard]] float pace() const { return speed > 0 ? speed : 4 * radius; }

  [[nodiscard]] float speed_gain_per_second() const {
    return acceleration > 0 ? acceleration : 10 * pace();
  }
};

}  // namespace beset::internal
