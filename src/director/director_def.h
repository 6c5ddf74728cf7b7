// What the designer asks of the director. beset.h says what each field means.
#pragma once

#include <array>

#include "core/fields.h"

namespace beset::internal {

// By their bits.
inline constexpr std::array hit_cause_words{"touch", "attack", "reach"};

// Every field of beset_director_def but its target and curve, and whether it is active.
inline constexpr std::array director_fields{
    BESET_FIELD(beset_director_def, hits_per_minute, number, 18, 0, 1e6F),
    BESET_FIELD(beset_director_def, repeats, flag, 0, 0, 1),
    BESET_FIELD(beset_director_def, immunity, number, 0.5F, 0, 60),
    BESET_CHOICES_FIELD(beset_director_def, ignores, hit_cause_words),
    BESET_RANGE_FIELD(beset_director_def, pressure, 0, 1, 0, 1),
    BESET_FIELD(beset_director_def, tokens, range, 0, 0, 1e6F),
    BESET_RANGE_FIELD(beset_director_def, waves, 0.5F, 1, 0, 100),
    BESET_FIELD(beset_director_def, holds_back, flag, 1, 0, 1),
    BESET_FIELD(beset_director_def, hold_distance, number, 0, 0, limits::largest_length),
    BESET_FIELD(beset_director_def, phases, flag, 0, 0, 1),
    BESET_FIELD(beset_director_def, build_up, range, 30, 0, 1e6F),
    BESET_RANGE_FIELD(beset_director_def, peak, 3, 5, 0.1F, 1e6F),
    BESET_RANGE_FIELD(beset_director_def, relax, 30, 45, 0, 1e6F),
    BESET_FIELD(beset_director_def, behind, number, 0, 0, 1),
    BESET_FIELD(beset_director_def, ahead, number, 0, 0, 1),
};

namespace director_parameters {
inline constexpr Parameter rate = parameter_named(director_fields, "hits_per_minute");
inline constexpr Parameter time{"a curve's time", 0, 0, limits::seconds, "seconds"};
inline constexpr Parameter stress{"the stress", 0, -1e6F, 1e6F, "in hits"};
}  // namespace director_parameters

}  // namespace beset::internal
