// The behaviours and their parameters, in words.
#pragma once

#include <string>
#include <vector>

#include "core/bad_input.h"

namespace beset::lab {

struct ListedBehaviour {
  BehaviourInfo info;
  std::vector<ParameterInfo> parameters;
};

std::vector<ListedBehaviour> list_behaviours();
// In the order of that list.
std::vector<std::string> behaviour_names();

std::string default_of(const ParameterInfo& parameter);
// What a file may give for it.
std::string values_of(const ParameterInfo& parameter);

}  // namespace beset::lab
