// The ranges of a world's own settings.
#pragma once

#include "base/parameter.h"

namespace beset::internal {
namespace world_parameters {

inline constexpr Parameter dimensions{"dimensions", 2, 2, 3, "2 or 3"};
inline constexpr Parameter tick_rate{"tick_rate", 60, 1, 10000, "ticks a second"};
inline constexpr Parameter capacity{"capacity", 10000, 1, limits::capacity,
                                    "the most enemies alive at once"};
inline constexpr Parameter ticks_per_frame{"ticks_per_frame", 8, 1, 10000,
                                           "the most ticks that one frame runs"};
inline constexpr Parameter route_budget{"route_budget", 65536, 64, 1e9F,
                                        "cells of distance field worked out a tick"};
inline constexpr Parameter floor_gap{"floor_gap", 0, 0, limits::largest_length,
                                     "the height between floors"};

}  // namespace world_parameters

beset_status admit_bounds(const beset_world_def& def, beset_error* error);
beset_status admit_model(const beset_world_def& def, beset_error* error);
beset_status admit_settings(const beset_world_def* def, beset_error* error);
// `def` may be null.
beset_status settings_or_defaults(const beset_world_def* def, beset_world_def& settings,
                                  beset_error* error);

}  // namespace beset::internal
