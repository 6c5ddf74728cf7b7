// A parsed TOML document, in the order it was written. Only toml_value.cpp sees the parser.
#pragma once

#include <optional>
#include <vector>

#include "common/text/source.h"

namespace beset::internal {

struct Value {
  enum class Type : uint8_t { table, list, text, number, boolean, date };

  Type type = Type::table;
  std::string key;  // empty in a list
  Place key_place;
  Place place;
  Place end;  // just past it, unless it is a table or a list that has no brackets of its own
  std::string text;
  double number = 0;               // 0 or 1 for a boolean
  std::optional<int64_t> integer;  // exact, where it was written as one
  std::vector<Value> items;
};

beset_status parse_toml(std::string_view bytes, const char* name, Value& root, beset_error* error);

}  // namespace beset::internal
