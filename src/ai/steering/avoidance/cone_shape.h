// The settings of ray_cone, and the cone that follows from them.
#pragma once

#include "ai/steering/behaviour.h"

namespace beset::internal {

namespace cone {

enum : uint8_t { side_rays = 1, spacing, length, margin, lead, recovery, patience };
inline constexpr std::array parameters{
    weight,
    Parameter{"side_rays", 2, 1, limits::side_rays, "rays on each side of the nose"}.of_type(
        BESET_PARAMETER_WHOLE),
    Parameter{"spacing", 0, 0.01F, 180, "degrees from one ray to the next"}
        .of_type(BESET_PARAMETER_SHARED)
        .by_default("what opens the cone to 8 radii from its axis, within 20 to 40 degrees"),
    Parameter{"length", 0, limits::smallest_length, limits::largest_length,
              "how far the rays reach"}
        .of_type(BESET_PARAMETER_SHARED)
        .by_default("its flight while it turns 120 degrees or stops, and 2 radii"),
    length_parameter("margin", 0.5F, "how much thicker than the body a ray is")
        .of_type(BESET_PARAMETER_SHARED),
    flag_parameter("lead", true, "whether it takes a moving obstacle to be where it will be"),
    time_parameter("recovery", 0.5F, "seconds over which it turns back after a dodge"),
    Parameter{"patience", 3, 0.1F, infinity, "seconds without headway before it backs out"},
};

// Refuses a cone that opens past a right angle.
beset_status validate(const Steer& steer, beset_error* error);

}  // namespace cone

// Along a ship's nose, left and up.
struct ConeShape {
  ConeShape() = default;
  ConeShape(const Steer& steer, const Kind& kind, const State& state, uint32_t dimensions);

  [[nodiscard]] Vec direction(uint32_t ray) const;
  [[nodiscard]] float length_for(float speed, float radius) const {
    return speed * length_in_seconds + radius * length_in_radii + fixed_length;
  }

  // The radius of the largest that it sees in time to go round.
  [[nodiscard]] float largest_rock(const Kind& kind, const State& state) const {
    constexpr float share_of_length = 0.75F;
    return share_of_length * length_for(kind.speed_in(state), kind.radius);
  }

  uint32_t side = 0;   // rays in a row
  uint32_t count = 0;  // zero in a state with no cone
  float spacing = 0;   // in turns
  float length_in_seconds = 0;
  float length_in_radii = 0;
  float fixed_length = 0;
  float margin = 0;
  float edge_sine = 0;  // of the angle from the nose to the end of its row
  float edge_cosine = 0;
  float ball_ahead = 0;  // a ball round the rays, in lengths
  float ball_radius = 0;
  uint32_t first_direction = 0;  // where Cones keeps them
};

}  // namespace beset::internal
