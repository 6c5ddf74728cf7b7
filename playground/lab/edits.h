// What the page's controls write into the file. Each returns the new text, or throws BadInput.
#pragma once

#include "core/scenario/scenario_file.h"

namespace beset::lab {

// A kind and one of its states, by their places in the file.
struct Role {
  Kind kind;
  State state;
};

// `setting` is "parameter=VALUE", for the behaviour at `position`.
std::string with_parameter(const Scenario& scenario, Role role, uint32_t position,
                           const std::string& setting);
// Each keeps the parameters that it has, or else that it had in the `earlier` text.
std::string with_steering(const Scenario& scenario, const Scenario& earlier, Role role,
                          std::span<const std::string> names);
std::string without_behaviour(const Scenario& scenario, Role role, uint32_t position);
// `setting` is "key=VALUE", for the state itself or for its transition at `position`.
std::string with_state_setting(const Scenario& scenario, Role role, const std::string& setting);
std::string with_transition(const Scenario& scenario, Role role, uint32_t position,
                            const std::string& setting);

// About that many enemies, with more room than `base` gives where they need it. A level gets no
// more than fit. `text` has the same spawns and waves, at any count.
std::string with_head_count(std::string text, const std::string& base_text,
                            const ScenarioFile& base, uint32_t count);
// All that it changes, to tell whether anything else has.
std::string layout_of(const Scenario& scenario);

// A world file that names the level, and has nothing else yet.
std::string world_for_level(const FileSource& files, const std::string& path, LevelCache& cache);
// A game's file or a level gets the horde and the player that it lacks. `file` is made of `bytes`.
std::string furnished(const std::string& bytes, const ScenarioFile& file);
// Without the spawns and targets that this added, or anything after them.
std::string without_furniture(const std::string& text);

}  // namespace beset::lab
