// Behaviours that a file names but only its game has. The lab plays each as a plain chase.
#pragma once

#include <vector>

#include "common/text/reader.h"
#include "core/bad_input.h"

namespace beset::lab {

struct StandIn {
  std::string name;
  std::vector<std::string> parameters;
  Place place;  // where it is first named
};

// A name that is a slip away from a built-in one gets none, so that loading refuses it, unless
// run.own_behaviours lists it.
std::vector<StandIn> stand_ins_for(const internal::Value& document);

// As World::load.
Status load_with(std::span<const StandIn> stand_ins, World& world, std::string_view text,
                 const std::string& name, WorldDef settings);

}  // namespace beset::lab
