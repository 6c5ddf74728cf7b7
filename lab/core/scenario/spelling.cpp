#include "core/scenario/spelling.h"

#include <algorithm>

#include "common/names.h"

namespace beset::lab {

// Short names are a slip apart by chance, so only a long one is allowed two wrong letters.
bool is_a_slip_for(std::string_view name, std::string_view known) {
  constexpr size_t longest_short_name = 5;
  const auto same_letter = [](char a, char b) {
    return internal::lower_case(a) == internal::lower_case(b);
  };
  const bool is_long = known.size() > longest_short_name;
  if (name.size() > 3 && internal::same_name(name, known.substr(0, name.size()))) {
    return true;
  }
  while (!name.empty() && !known.empty() && same_letter(name.front(), known.front())) {
    name.remove_prefix(1);
    known.remove_prefix(1);
  }
  while (!name.empty() && !known.empty() && same_letter(name.back(), known.back())) {
    name.remove_suffix(1);
    known.remove_suffix(1);
  }
  const bool is_swap = name.size() == 2 && known.size() == 2 && same_letter(name[0], known[1]) &&
                       same_letter(name[1], known[0]);
  return is_swap || std::max(name.size(), known.size()) <= (is_long ? 2U : 1U);
}

}  // namespace beset::lab
