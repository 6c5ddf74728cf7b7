#pragma once

#include <fmt/format.h>

#include <cmath>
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

// Without the digits that widening a float adds. Infinity is null.
inline Json as_written(std::optional<float> number) {
  return number && std::isfinite(*number) ? Json::parse(fmt::format("{}", *number)) : Json();
}

}  // namespace beset::lab
