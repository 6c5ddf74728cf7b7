// Changes a user's file as they would by hand, keeping its comments and layout.
#pragma once

#include <string>
#include <string_view>

namespace beset::lab {

// `text` in UTF-8, with the byte-order mark of `original`, and the line end that most of its lines
// have.
std::string saved_like(std::string_view original, const std::string& text);

// `change` is as --set takes it. The result is saved like `bytes`. No comment is lost: those within
// a value that is replaced go above it. Throws BadInput.
std::string edit_toml(std::string_view bytes, const std::string& name, const std::string& change);

}  // namespace beset::lab
