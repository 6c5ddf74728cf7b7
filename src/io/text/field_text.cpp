// The keys that come from a table of fields.
#include "io/text/sections.h"

namespace beset::internal {
beset_layers read_layers(const Entry& list, beset_layers fallback) {
  constexpr Parameter layer{"a layer", 1, 1, limits::layers, "its number"};
  beset_layers layers = list ? 0 : fallback;
  for (const Entry& entry : list.one_or_more()) {
    layers |= 1U << (entry.count(layer, 1) - 1) % limits::layers;
  }
  return layers;
}

size_t read_choice(const Entry& entry, std::span<const char* const> words, size_t fallback) {
  return entry.choice(std::vector<std::string_view>(words.begin(), words.end()), fallback);
}

void read_fields(const Entry& table, Fields fields, std::initializer_list<std::string_view> others,
                 void* def) {
  std::vector<std::string_view> keys;
  for (const Field& field : fields) {
    keys.emplace_back(field.parameter.name);
  }
  keys.insert(keys.end(), others);
  table.allow_keys(keys);

  for (const Field& field : fields) {
    const Parameter& parameter = field.parameter;
    const Entry given = table[parameter.name];
    if (!given) {
      continue;
    }
    switch (field.type) {
      case FieldType::number:
        field.in<float>(def) = given.number(parameter);
        break;
      case FieldType::number_or_range: {
        const beset_range range = given.range(parameter);
        field.in<float>(def) = (range.low + range.high) / 2;
        break;
      }
      case FieldType::range:
        field.in<beset_range>(def) = given.range(parameter);
        break;
      case FieldType::whole:
        field.in<uint32_t>(def) = given.count(parameter, field.in<uint32_t>(def));
        break;
      case FieldType::layers:
        field.in<beset_layers>(def) = read_layers(given, 0);
        break;
      case FieldType::flag:
        field.in<int32_t>(def) = given.flag(false) ? 1 : 0;
        break;
      case FieldType::choices:
        field.in<uint32_t>(def) = 0;
        for (const Entry& word : given.one_or_more()) {
          field.in<uint32_t>(def) |= 1U << read_choice(word, parameter.words, 0);
        }
        break;
      case FieldType::choice:
        field.in<int32_t>(def) = static_cast<int32_t>(read_choice(given, parameter.words, 0));
        break;
    }
  }
}

}  // namespace beset::internal
