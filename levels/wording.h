// Lists and names in messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace beset::internal {

inline std::string in_quotes(std::string_view name) {
  return std::string(1, '"').append(name).append(1, '"');
}

inline std::string joined_by(const std::vector<std::string>& words, const char* between) {
  std::string text;
  for (const std::string& word : words) {
    text.append(text.empty() ? "" : between).append(word);
  }
  return text;
}

}  // namespace beset::internal
