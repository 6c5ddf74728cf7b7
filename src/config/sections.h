// Readers for the sections of a world file. Each builds through the C API, so a file can say
// nothing that a game cannot.
#pragma once

#include "text/reader.h"

namespace beset::internal {

void read_wall(const Entry& wall, beset_world* world);
void read_ground(const Entry& ground, beset_world* world);
void read_waves(const Entry& list, beset_world* world);
// From a list of their numbers.
beset_layers read_layers(const Entry& list, beset_layers fallback);
void read_kind(const Entry& kind, beset_world* world);
// Reads the states of a kind that has just been added, and returns the one that it starts in.
beset_state read_states(const Entry& kind, beset_world* world, beset_kind index);
void read_steering(const Entry& list, beset_world* world, beset_kind kind, beset_state state);

// An entry is a name alone, or a table that has the name under `key`.
inline Entry name_in(const Entry& entry, std::string_view key) {
  return entry.is(Value::Type::table) ? entry.required(key) : entry;
}

}  // namespace beset::internal
