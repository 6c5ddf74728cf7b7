// Tables of a definition's fields. The defaults, the API's checks, the world file's keys and the
// snapshot's fields all come from one.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <string_view>

#include "common/parameter.h"

// BESET_FIELD(beset_kind_def, radius, number, fallback, lowest, highest)
#define BESET_FIELD(Def, member, type, ...) \
  ::beset::internal::Field { {#member, __VA_ARGS__, ""}, offsetof(Def, member), FieldType::type }
// A range whose default has two different ends.
#define BESET_RANGE_FIELD(Def, member, low, high, ...)                             \
  ::beset::internal::Field {                                                       \
    {#member, low, __VA_ARGS__, ""}, offsetof(Def, member), FieldType::range, high \
  }
// The default is the first word.
#define BESET_CHOICE_FIELD(Def, member, words)                                     \
  ::beset::internal::Field {                                                       \
    choice_parameter(#member, words, ""), offsetof(Def, member), FieldType::choice \
  }

namespace beset::internal {

// The default is none of the words.
#define BESET_CHOICES_FIELD(Def, member, words)                                  \
  ::beset::internal::Field {                                                     \
    choices_parameter(#member, words), offsetof(Def, member), FieldType::choices \
  }

class Serializer;

enum class FieldType : uint8_t {
  number,           // a float
  number_or_range,  // the same, but a file may give a range, of which it is the middle
  range,
  whole,  // a uint32_t
  layers,
  flag,     // an int32_t
  choice,   // likewise
  choices,  // a uint32_t, with a bit for each word
};

constexpr Parameter choices_parameter(const char* name, std::span<const char* const> words) {
  Parameter choices{name, 0, 0, static_cast<float>((1U << words.size()) - 1), ""};
  choices.words = words;
  return choices;
}

struct Field {
  Parameter parameter;
  size_t offset;
  FieldType type;
  float high_fallback = parameter.fallback;  // of a range

  [[nodiscard]] bool is_float() const {
    return type == FieldType::number || type == FieldType::number_or_range;
  }

  template <class T>
  [[nodiscard]] T& in(void* def) const {
    return *reinterpret_cast<T*>(static_cast<char*>(def) + offset);
  }
  template <class T>
  [[nodiscard]] T in(const void* def) const {
    return in<T>(const_cast<void*>(def));
  }
};

using Fields = std::span<const Field>;

// A name that is not in the table does not compile.
consteval Parameter parameter_named(Fields fields, std::string_view name) {
  for (const Field& field : fields) {
    if (field.parameter.name == name) {
      return field.parameter;
    }
  }
  std::abort();
}

void set_defaults(Fields fields, void* def);
beset_status validate_fields(Fields fields, const void* def, beset_error* error);
beset_status validate_layers(beset_layers layers, beset_error* error);
uint32_t count_differences(Fields fields, const void* a, const void* b);
void serialize_fields(Serializer& serializer, Fields fields, void* def);

}  // namespace beset::internal
