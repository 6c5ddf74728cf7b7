// beset.h as tables. schema.generated.cpp fills them, and the rest of this folder follows them.
#pragma once

#include <beset/beset.h>

#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "engine/class.h"

namespace beset::godot {

enum class Sort {
  real,
  seconds,  // a double
  whole,
  index,  // a whole number that counts from 0, so that a failed call gives -1
  kind,   // an index that may be given by name
  state,  // likewise, after its kind
  big,    // 64 bits
  byte,
  flag,
  choice,
  text,
  handle,
  vector,
  quaternion,
  range,
  record
};

// The first are those of bindings/generate/calls.ts. A struct's fields have them too.
enum class Role {
  value,
  in,
  search,
  out,
  in_array,
  out_array,
  list,
  room,
  view,
  column,  // a beset_array, for beset_enemies_read to fill
  found,   // the array that a search fills
  hidden   // a size, a count or a stride
};

struct Type;

// A field, or a parameter. A call's parameters are laid out as a struct of Words.
struct Slot {
  const char* name = "";
  const Type* type = nullptr;
  size_t offset = 0;
  Role role = Role::value;
  bool is_optional = false;
  bool is_inline = false;  // an array that lies in the struct
  // These four are the places of other slots in the same list.
  int count = -1;
  int capacity = -1;
  int rows = -1;
  int guard = -1;       // the flag that is set when this is given
  bool leads = false;   // its length sets `count`, which other arrays must then match
  uint32_t factor = 1;  // its length is `count` times this
  bool has_fallback = false;
  double fallback = 0;
};

struct Type {
  Sort sort = Sort::record;
  size_t size = 0;
  std::span<const Slot> fields = {};
  void (*init)(void*) = nullptr;
};

union Word {
  uint64_t bits;
  void* pointer;
};

struct Call {
  const char* name = "";
  const char* help = "";
  // Takes the world if it has one, the parameters, and the error if it has one.
  Word (*invoke)(const Word*) = nullptr;
  std::span<const Slot> parameters = {};
  const Type* result = nullptr;  // if that is not a status
  bool has_world = false;
  bool changes = false;
  // Of a `*_set`: gives the definitions as they are, from the same arguments.
  Word (*get)(const Word*) = nullptr;
  // The field that says whether there is such a thing at all. Setting one switches it on.
  const char* on_switch = nullptr;
};

std::span<const Call> generated_calls();
std::span<const Constant> generated_constants();
// Those that written code passes.
extern const Type vec3_type, enemy_type, float_type, kind_type;
extern const Type world_def_type, behaviour_def_type, batch_type, read_def_type;
extern const Type transforms_def_type;
extern const char *const world_def_help, *const behaviour_def_help, *const batch_help;
extern const char *const read_def_help, *const transforms_def_help;

template <class Value>
Value load_value(const void* from) {
  Value value;
  std::memcpy(static_cast<void*>(&value), from,
              sizeof value);  // NOLINT(bugprone-sizeof-expression)
  return value;
}

template <class Value>
void store_value(void* to, const Value& value) {
  std::memcpy(to, static_cast<const void*>(&value),
              sizeof value);  // NOLINT(bugprone-sizeof-expression)
}

// The `count`, `capacity` or `rows` of a struct at `base`.
inline uint32_t length_at(const std::byte* base, std::span<const Slot> slots, int place) {
  return load_value<uint32_t>(base + slots[static_cast<size_t>(place)].offset);
}

inline void set_length(std::byte* base, std::span<const Slot> slots, int place, uint32_t length) {
  store_value(base + slots[static_cast<size_t>(place)].offset, length);
}

// How many entries an array has, by the counts beside it.
inline size_t entry_count(const std::byte* base, std::span<const Slot> slots, const Slot& array) {
  return size_t{length_at(base, slots, array.count)} * array.factor *
         (array.rows < 0 ? 1 : length_at(base, slots, array.rows));
}

template <class Result, class... Parameters>
Word invoke_with(Result (*function)(Parameters...), [[maybe_unused]] const Word* words) {
  Word result{};
  [&]<size_t... at>(std::index_sequence<at...>) {
    store_value(&result, function(load_value<Parameters>(words + at)...));
  }(std::index_sequence_for<Parameters...>{});
  return result;
}

template <auto function>
Word invoke(const Word* words) {
  return invoke_with(function, words);
}

template <class Def, void (*init)(Def*, size_t)>
void init_def(void* def) {
  init(static_cast<Def*>(def), sizeof(Def));
}

}  // namespace beset::godot
