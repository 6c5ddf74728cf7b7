// What a behaviour declares about itself. The file reader and the API both go by these tables.
#pragma once

#include "horde/kind.h"

// Every behaviour. `name` has name-inl.h, which holds `name_behaviour` and the function `name`.
#define BESET_EACH_BEHAVIOUR(X) \
  X(seek)                       \
  X(flank)

namespace beset::internal {

// The first parameter of every behaviour.
inline constexpr Parameter weight{"weight", 1, 0, 1000, "its share in the blend of directions"};

struct Behaviour {
  const char* name;
  std::span<const Parameter> parameters;
  bool needs_pack = false;  // reads the pack's centre and size, or the enemy's rank in it
  // The parameter that says how far off it feels a wall, if it does.
  std::optional<uint32_t> wall_range = std::nullopt;
};

// A behaviour's parameters for one kind, in its table's order.
using Values = std::array<float, most_parameters>;

std::span<const Behaviour> behaviours();

beset_status find_behaviour(std::string_view name, uint32_t* index, beset_error* error);
beset_status find_parameter(const Behaviour& behaviour, std::string_view name, uint32_t* index,
                            beset_error* error);

// Fills in the defaults.
Values values_of(const Steer& steer, const Kind& kind);

}  // namespace beset::internal
