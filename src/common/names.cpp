#include "common/names.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <numeric>

namespace beset::internal {
namespace {

std::string_view clipped(std::string_view name) { return name.substr(0, limits::name_bytes); }

int printed_length(std::string_view name) { return static_cast<int>(clipped(name).size()); }

// Levenshtein's distance.
size_t edits_between(std::string_view a, std::string_view b) {
  std::array<size_t, limits::name_bytes + 1> row{};
  std::iota(row.begin(), row.end(), size_t{0});
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t i = 0; i < b.size(); ++i) {
      const size_t replaced = diagonal + (lower_case(letter) == lower_case(b[i]) ? 0 : 1);
      diagonal = row[i + 1];
      row[i + 1] = std::min({replaced, row[i] + 1, diagonal + 1});
    }
  }
  return row[b.size()];
}

}  // namespace

bool same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_case, lower_case);
}

beset_status Name::set(const char* text, const char* what, beset_error* error) {
  BESET_FAIL_IF(text == nullptr || *text == '\0', BESET_INVALID_ARGUMENT, "%s needs a name", what);
  const size_t length = std::strlen(text);
  BESET_FAIL_IF(length > limits::name_bytes, BESET_LIMIT_REACHED,
                "the name of %s is over the limit of %u bytes", what, limits::name_bytes);
  std::memmove(text_.data(), text, length + 1);
  return BESET_OK;
}

void UnknownName::offer(std::string_view known) {
  // A name that was cut short is as near as one with a slip in it.
  const bool is_cut_short = name_.size() > 3 && same_name(name_, known.substr(0, name_.size()));
  const size_t edits = is_cut_short ? 1 : edits_between(clipped(name_), clipped(known));
  if (edits < nearest_edits_) {
    nearest_edits_ = edits;
    nearest_ = known;
  }
  const size_t room = known_.size() - known_length_;
  if (room > limits::name_bytes + 3) {
    known_length_ += static_cast<size_t>(std::snprintf(&known_[known_length_], room, "%s%.*s",
                                                       known_length_ == 0 ? "" : ", ",
                                                       printed_length(known), known.data()));
  } else {
    std::snprintf(&known_[known_length_], room, ", ...");
  }
}

beset_status UnknownName::report(beset_error* error) const {
  BESET_FAIL_IF(known_length_ == 0, BESET_NOT_FOUND, "unknown %s \"%.*s\": there are none", what_,
                printed_length(name_), name_.data());
  return BESET_FAIL(error, BESET_NOT_FOUND,
                    "unknown %s \"%.*s\"; the nearest is \"%.*s\" (known: %s)", what_,
                    printed_length(name_), name_.data(), printed_length(nearest_), nearest_.data(),
                    known_.data());
}

}  // namespace beset::internal
