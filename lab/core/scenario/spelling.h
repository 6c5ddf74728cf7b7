// Telling a misspelling from another name.
#pragma once

#include <string_view>

namespace beset::lab {

// Whether `name` is `known`, or that cut short or with a slip in it.
bool is_a_slip_for(std::string_view name, std::string_view known);

}  // namespace beset::lab
