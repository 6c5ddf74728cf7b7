// Readers for the sections of a world file. Each builds through the C API, so a file can say
// nothing that a game cannot.
#pragma once

#include "ai/steering/behaviour.h"
#include "common/text/reader.h"
#include "core/fields.h"

namespace beset::internal {
class Scenery;
struct Paths;

// The world that a file is being read into.
struct Draft {
  beset_world* world;
  const beset_world_def& settings;
  std::span<const Custom> customs;
  Scenery& scenery;  // to note which walls the text gave
  Paths& paths;      // likewise
  bool is_on_surface;
};

// Whether its [level] is ground to walk on, in a world with those settings.
bool names_a_surface(const Entry& root, const beset_world_def& def);
// How many numbers the points under that key have. With floors, they may have their heights.
uint32_t axes_of_points(const Entry& points, const beset_world_def& def, bool is_on_surface);
// One of those, as the API takes it.
beset_vec3 point_as_given(const beset_world_def& def, uint32_t axes, Vec point);

// Checks the format, and reads [world] over `def`.
void read_settings(const Entry& root, beset_world_def& def);
// All the other sections.
void read_contents(const Entry& root, const Draft& draft);

void read_wall(const Entry& wall, const Draft& draft);
void read_ground(const Entry& ground, const Draft& draft);
void read_link(const Entry& link, const Draft& draft);
void read_director(const Entry& table, beset_world* world);
void read_waves(const Entry& list, beset_world* world);
// All are added before any is read further, since one may name a later one.
void read_kinds(const Entry& table, const Draft& draft);
// The `hunts` and the `attack` of a kind's table or a state's.
void read_fighting(const Entry& table, beset_world* world, beset_kind kind, beset_state state);
void read_senses(const Entry& table, beset_world* world, beset_kind kind);
void read_path(const Entry& path, const Draft& draft);
// From a name, or from points, which make a path with `private_name`.
beset_path read_path_parameter(const Entry& given, const Draft& draft,
                               const std::string& private_name);
// Reads the states of a kind that has just been added, and returns the one that it starts in.
beset_state read_states(const Entry& kind, const Draft& draft, beset_kind index);
void read_steering(const Entry& list, const Draft& draft, beset_kind kind, beset_state state);

// Refuses any key that is neither a field nor one of `others`, and reads each field that is given.
void read_fields(const Entry& table, Fields fields, std::initializer_list<std::string_view> others,
                 void* def);
// From a list of their numbers.
beset_layers read_layers(const Entry& list, beset_layers fallback);
size_t read_choice(const Entry& entry, std::span<const char* const> words, size_t fallback);

// Null if it is absent. Otherwise the text is in `kept`.
inline const char* optional_text(const Entry& entry, std::string& kept) {
  kept = entry.text();
  return entry ? kept.c_str() : nullptr;
}

// An entry is a name alone, or a table that has the name under `key`.
inline Entry name_in(const Entry& entry, std::string_view key) {
  return entry.is(Value::Type::table) ? entry.required(key) : entry;
}

}  // namespace beset::internal
