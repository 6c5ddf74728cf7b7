// --set: changing one value of a document before it is read.
#pragma once

#include "common/text/toml_value.h"

namespace beset::lab {

// `change` is "KEY=VALUE". The key is dotted; a number or a behaviour's name in it picks from a
// list, and any other word goes into a list of one. The value is TOML, or else plain text. Throws
// BadInput.
void apply_change(internal::Value& root, const std::string& change);

// What the key of a change now holds, if that is one number.
std::optional<double> number_at(internal::Value root, const std::string& key);

}  // namespace beset::lab
