// Likely mistakes in how a kind fights: attacks that cannot land, senses that nothing uses, hunts
// for what is not there, misspelt tags, and steering that cannot work.
#pragma once

#include "core/warnings/state_warnings.h"

namespace beset::lab {

// `reachable` are the states that it can get to.
std::vector<StateWarning> warnings_about_attacks(const Play& play, Kind kind,
                                                 const std::vector<State>& reachable);
std::vector<StateWarning> warnings_about_senses(const Play& play, Kind kind);
std::vector<StateWarning> warnings_about_hunts(const Play& play, Kind kind);
std::vector<StateWarning> warnings_about_tags(const Play& play, Kind kind);
std::vector<StateWarning> warnings_about_steering(const Play& play, Kind kind);

}  // namespace beset::lab
