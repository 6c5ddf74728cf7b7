// Changes the entries of a list's text, and leaves its comments and line breaks where they are.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace beset::lab {

class ListText {
 public:
  // `entries` are views into `list`, which runs from its opening bracket to its closing one.
  ListText(std::string_view list, const std::vector<std::string_view>& entries);

  void insert(size_t index, std::string entry);
  void replace(size_t index, std::string entry);
  void erase(size_t index);

  [[nodiscard]] std::string text() const;

 private:
  // Returns whether the gap had a comma.
  bool add_gap(std::string_view gap);
  [[nodiscard]] std::string indent() const;

  std::vector<std::string> entries_;
  // What stands before each entry, and after the last: spaces, line breaks and comments.
  std::vector<std::string> gaps_;
  bool ends_in_comma_ = false;
};

}  // namespace beset::lab
