// A file's bytes as text, and as TOML values. Each throws BadInput.
#pragma once

#include "common/text/toml_value.h"
#include "core/bad_input.h"

namespace beset::lab {

// In UTF-8, however it was saved.
inline std::string decoded(std::string_view bytes, const std::string& name) {
  std::string text;
  require(Status::of(internal::decode_text, bytes, name.c_str(), std::ref(text)));
  return text;
}

inline internal::Value document_of(std::string_view bytes, const std::string& name) {
  internal::Value root;
  require(Status::of(internal::parse_toml, bytes, name.c_str(), std::ref(root)));
  return root;
}

}  // namespace beset::lab
