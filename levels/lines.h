// The lines and words of Moving AI's formats. Each is a part of the text, so a fault has a place.
#pragma once

#include <algorithm>
#include <string_view>

namespace beset::internal {

inline constexpr std::string_view line_blanks = " \t";

inline std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(line_blanks), text.size()));
  return text.substr(0, text.find_last_not_of(line_blanks) + 1);
}

// Leaves the rest of the line in `line`.
inline std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(line_blanks));
  line = without_blanks(line.substr(word.size()));
  return word;
}

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  // The next that is not blank. At the end it is empty.
  std::string_view next() {
    do {
      const size_t end = std::min(rest_.find('\n'), rest_.size());
      last_ = without_blanks(rest_.substr(0, end));
      rest_.remove_prefix(std::min(end + 1, rest_.size()));
    } while (last_.empty() && !rest_.empty());
    return last_;
  }
  [[nodiscard]] std::string_view last() const { return last_; }

 private:
  std::string_view rest_;
  std::string_view last_;
};

}  // namespace beset::internal
