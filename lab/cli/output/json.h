#pragma once

#include <nlohmann/json.hpp>
#include <optional>

namespace beset::lab {

using Json = nlohmann::ordered_json;

// A byte that is not UTF-8, as a file's name may have, is replaced.
inline std::string text_of(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

template <class Number>
Json or_null(const std::optional<Number>& number) {
  return number ? Json(*number) : Json();
}

}  // namespace beset::lab
