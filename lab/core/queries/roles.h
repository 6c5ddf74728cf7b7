// What a kind hunts, attacks with, senses and waits for, in each state. Each may throw BadInput.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/ranges.h"
#include "core/bad_input.h"

namespace beset::lab {

// An entry of `hunts` that owns its names. An empty one is none.
struct HuntEntry {
  std::string kind, enemy, tag;
  HuntDef rest;
};

// Those that a state, or BESET_WHOLE_KIND, has of its own.
std::vector<HuntEntry> own_hunts_of(const World& world, Kind kind, State state);
void set_own_hunts(World& world, Kind kind, State state, std::span<const HuntEntry> entries);
// Those that hold in the state, without any that match nothing.
std::vector<HuntEntry> hunts_of(const World& world, Kind kind, State state);
// The kinds of target that it hunts in any state.
std::vector<std::string> hunted_kinds_of(const World& world, Kind kind);

// The one that holds in the state, or BESET_WHOLE_KIND's.
std::optional<AttackDef> attack_of(const World& world, Kind kind, State state);
bool uses_attack_of_kind(const World& world, Kind kind, State state);
bool has_attack(const World& world, Kind kind);
using internal::range_of_attack;

std::optional<SensesDef> senses_of(const World& world, Kind kind);

// Their names are the world's.
std::vector<TransitionDef> transitions_of(const World& world, Kind kind, State state);
// Of the behaviour at that place in the state's list. Empty for a default that is not a number.
std::vector<float> parameter_of(const World& world, Kind kind, State state, size_t place,
                                const char* name);

}  // namespace beset::lab
