// Values as TOML text.
#pragma once

#include "common/math/vec.h"
#include "common/text/toml_value.h"

namespace beset::lab {

// In quotes, and with no bare =, so that it also serves as part of the key of a change.
std::string toml_string(const std::string& text);
// In quotes only if it needs them.
std::string toml_key(const std::string& key);
std::string toml_point(internal::Vec point, uint32_t dimensions);
// To two places, for a person.
std::string rounded_point(internal::Vec point, uint32_t dimensions);
std::string toml_box(const internal::Box& box, uint32_t dimensions);
// On one line.
std::string toml_of(const internal::Value& value);
std::string to_toml(const internal::Value& root);

}  // namespace beset::lab
