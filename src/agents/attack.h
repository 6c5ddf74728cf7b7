// The attack of a kind or a state, and a kind's senses. beset.h says what each field means.
#pragma once

#include <array>

#include "core/fields.h"

namespace beset::internal {

inline constexpr std::array attack_fields{
    BESET_FIELD(beset_attack_def, range, number, 0, 0, limits::largest_length),
    BESET_FIELD(beset_attack_def, every, range, 1, 0, 1e6F),
    BESET_FIELD(beset_attack_def, wind_up, number, 0, 0, 1e6F),
    BESET_FIELD(beset_attack_def, moves, number, 0, 0, 1),
    BESET_FIELD(beset_attack_def, shot_speed, number, 0, 0, limits::speed),
    BESET_FIELD(beset_attack_def, lead, number, 0, 0, 1),
    BESET_FIELD(beset_attack_def, tokens, whole, 1, 0, limits::tokens_per_state),
    BESET_FIELD(beset_attack_def, damage, number, 1, -1e9F, 1e9F),
    BESET_FIELD(beset_attack_def, cone, number, 360, 1, 360),
};

struct Attack : beset_attack_def {
  explicit Attack(beset_attack_mode use) : beset_attack_def{} {
    set_defaults(attack_fields, def());
    mode = use;
  }

  beset_attack_def* def() { return this; }
};

inline constexpr std::array senses_fields{
    BESET_FIELD(beset_senses_def, sight, number, 0, 0, infinity),
    BESET_FIELD(beset_senses_def, cone, number, 360, 0, 360),
    BESET_FIELD(beset_senses_def, hearing, number, 0, 0, limits::largest_length),
    BESET_FIELD(beset_senses_def, memory, number, 5, 0, infinity),
    BESET_FIELD(beset_senses_def, alerts, number, 0, 0, limits::largest_length),
};

struct Senses : beset_senses_def {
  Senses() : beset_senses_def{} { set_defaults(senses_fields, def()); }

  beset_senses_def* def() { return this; }
};

}  // namespace beset::internal
