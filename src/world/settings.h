// The ranges of a world's own settings.
#pragma once

#include <array>

#include "core/fields.h"

namespace beset::internal {
inline constexpr std::array plane_words{"xy", "xz"};

// The fields of beset_world_def that are one number each. beset.h says what they mean.
inline constexpr std::array world_fields{
    BESET_FIELD(beset_world_def, dimensions, whole, 2, 2, 3),
    BESET_CHOICE_FIELD(beset_world_def, plane, plane_words),
    BESET_FIELD(beset_world_def, tick_rate, number, 60, 1, 10000),
    BESET_FIELD(beset_world_def, capacity, whole, 10000, 1, limits::capacity),
    BESET_FIELD(beset_world_def, ticks_per_frame, whole, 8, 1, 10000),
    BESET_FIELD(beset_world_def, route_budget, whole, 65536, 64, 1e9F),
    BESET_FIELD(beset_world_def, floor_gap, number, 0, 0, limits::largest_length),
};

beset_status validate_bounds(const beset_world_def& def, beset_error* error);
beset_status validate_model(const beset_world_def& def, beset_error* error);
beset_status validate_settings(const beset_world_def& def, beset_error* error);

}  // namespace beset::internal
