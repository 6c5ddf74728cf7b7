// Looking into a world file's text.
#pragma once

#include "core/editing/toml_reader.h"
#include "core/editing/toml_writer.h"

namespace beset::lab {

using internal::Value;

// Null if either is.
inline const Value* member_of(const Value* table, std::string_view key) {
  if (table == nullptr) {
    return nullptr;
  }
  const auto found = std::ranges::find_if(
      table->items, [&](const Value& item) { return internal::same_name(item.key, key); });
  return found != table->items.end() ? &*found : nullptr;
}

// A line for each, which is empty for a null.
inline std::string toml_of_each(std::initializer_list<const Value*> values) {
  std::string lines;
  for (const Value* value : values) {
    lines += value != nullptr ? toml_of(*value) + '\n' : "\n";
  }
  return lines;
}

// A lone value stands for a list of one.
inline std::span<const Value> entries_of(const Value* list) {
  if (list == nullptr) {
    return {};
  }
  return list->type == Value::Type::list ? std::span(list->items) : std::span(list, 1);
}

}  // namespace beset::lab
