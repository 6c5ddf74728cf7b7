// What the page's controls write into the file. Each returns the new text, or throws BadInput.
#pragma once

#include "core/scenario_file.h"

namespace beset::lab {

// A kind and one of its states, by their places in the file.
struct Role {
  Kind kind;
  State state;
};

// `setting` is "parameter=VALUE", for the behaviour at `position`.
std::string with_parameter(const Scenario& scenario, Role role, uint32_t position,
                           const std::string& setting);
// Of the behaviours that are in both, the file's own parameters stay.
std::string with_steering(const Scenario& scenario, Role role, std::span<const std::string> names);

// About that many enemies, with more room where they need it. A level gets no more than fit.
std::string with_head_count(const ScenarioFile& file, uint32_t count);

// A game's file or an exported level gets the horde and the player that it lacks.
std::string furnished(const Scenario& scenario);

}  // namespace beset::lab
