// Names as users type them: any letter case, and sometimes misspelt.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "common/limits.h"
#include "common/status.h"

namespace beset::internal {

// Not tolower, which follows the locale.
constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool same_name(std::string_view a, std::string_view b);

class Name {
 public:
  // `what` says whose name it is, for the message.
  beset_status set(const char* text, const char* what, beset_error* error);
  [[nodiscard]] const char* c_str() const { return text_.data(); }

 private:
  std::array<char, limits::name_bytes + 1> text_{};
};

// Words the error for a name that matched none of those offered.
class UnknownName {
 public:
  UnknownName(const char* what, std::string_view name) : what_(what), name_(name) {}
  void offer(std::string_view known);
  beset_status report(beset_error* error) const;

 private:
  const char* what_;
  std::string_view name_;
  std::string_view nearest_;
  size_t nearest_edits_ = SIZE_MAX;
  std::array<char, 384> known_{};
  size_t known_length_ = 0;
};

// Finds the entry of `known` whose name_of() is `name`, or words the error.
template <class List, class NameOf = std::identity>
beset_status find_name(const char* what, std::string_view name, const List& known, uint32_t* index,
                       beset_error* error, NameOf name_of = {}) {
  for (uint32_t at = 0; const auto& entry : known) {
    if (same_name(std::invoke(name_of, entry), name)) {
      *index = at;
      return BESET_OK;
    }
    ++at;
  }
  UnknownName unknown(what, name);
  for (const auto& entry : known) {
    unknown.offer(std::invoke(name_of, entry));
  }
  return unknown.report(error);
}

}  // namespace beset::internal
