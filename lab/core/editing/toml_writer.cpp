#include "core/editing/toml_writer.h"

#include <fmt/format.h>
#include <algorithm>

namespace beset::lab {

namespace {

using internal::Value;

// The shortest that reads back the same, and never as an integer, which could overflow.
std::string toml_float(double number) {
  const std::string digits = fmt::format("{}", number);
  return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
}

}  // namespace

std::string toml_key(const std::string& key) {
  const auto is_bare = [](char letter) {
    return letter == '_' || letter == '-' || (letter >= '0' && letter <= '9') ||
           (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
  };
  return !key.empty() && std::ranges::all_of(key, is_bare) ? key : toml_string(key);
}

std::string toml_point(internal::Vec point, uint32_t dimensions) {
  return dimensions == 3 ? fmt::format("[{}, {}, {}]", point.x, point.y, point.z)
                         : fmt::format("[{}, {}]", point.x, point.y);
}

std::string rounded_point(internal::Vec point, uint32_t dimensions) {
  for (uint32_t axis = 0; axis < dimensions; ++axis) {
    // Adding zero takes the sign off a negative zero.
    point[axis] = std::round(point[axis] * 100) / 100 + 0.0F;
  }
  return toml_point(point, dimensions);
}

std::string toml_box(const internal::Box& box, uint32_t dimensions) {
  return fmt::format("{{ min = {}, max = {} }}", toml_point(box.low, dimensions),
                     toml_point(box.high, dimensions));
}

std::string toml_of(const Value& value) {
  std::vector<std::string> items;
  items.reserve(value.items.size());
  for (const Value& item : value.items) {
    items.push_back((value.type == Value::Type::table ? toml_key(item.key) + " = " : "") +
                    toml_of(item));
  }
  switch (value.type) {
    case Value::Type::table:
      return fmt::format("{{ {} }}", fmt::join(items, ", "));
    case Value::Type::list:
      return fmt::format("[{}]", fmt::join(items, ", "));
    case Value::Type::text:
      return toml_string(value.text);
    case Value::Type::number:
      return value.integer ? std::to_string(*value.integer) : toml_float(value.number);
    case Value::Type::boolean:
      return value.number != 0 ? "true" : "false";
    case Value::Type::date:
      break;
  }
  // No key takes a date, so any one will be refused alike.
  return "1970-01-01";
}

std::string toml_string(const std::string& text) {
  std::string out = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    const bool plain =
        code >= ' ' && code != 0x7F && letter != '=' && letter != '"' && letter != '\\';
    out += plain ? std::string(1, letter) : fmt::format("\\u{:04X}", code);
  }
  return out + '"';
}

std::string to_toml(const Value& root) {
  std::string text;
  for (const Value& item : root.items) {
    text += toml_string(item.key) + " = " + toml_of(item) + "\n";
  }
  return text;
}

}  // namespace beset::lab
