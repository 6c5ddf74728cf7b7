// Changes a user's file as they would by hand, keeping its comments and layout.
#pragma once

#include <string>
#include <string_view>

namespace beset::lab {

// `change` is as --set takes it. The result is UTF-8, with the byte-order mark and line ends that
// `bytes` had. Throws BadInput.
std::string edit_toml(std::string_view bytes, const std::string& name, const std::string& change);

}  // namespace beset::lab
