#include "common/status.h"

#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <string_view>

namespace beset::internal {

void describe(beset_error* error, beset_status status, const char* format, ...) {
  if (error == nullptr) {
    return;
  }
  error->status = status;
  error->line = 0;
  error->column = 0;
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
}

beset_status naming_entry(beset_status status, const char* what, uint32_t index,
                          beset_error* error) {
  if (status != BESET_OK && error != nullptr) {
    const beset_error cause = *error;
    describe(error, status, "%s %u: %s", what, index, cause.message);
  }
  return status;
}

Digits::Digits(double number, int figures) {
  // Beyond this, a float's last figures are noise.
  constexpr double longest_whole = 1e10;
  const bool is_whole = number == std::floor(number) && std::abs(number) <= longest_whole;
  std::snprintf(text_.data(), text_.size(), "%.*g", is_whole ? 11 : figures, number);
  // The locale's mark may take several bytes.
  const std::string_view text(text_.data());
  const size_t mark = text.find_first_not_of("-0123456789");
  if (std::isfinite(number) && mark != std::string_view::npos && text[mark] != 'e') {
    const std::string_view rest = text.substr(text.find_first_of("0123456789", mark));
    text_[mark] = '.';
    std::memmove(&text_[mark + 1], rest.data(), rest.size() + 1);
  }
}

void describe_range(beset_error* error, const char* name, float lowest, float highest,
                    double value) {
  const Digits low(lowest);
  const Digits high(highest);
  const Digits rounded(value);
  // More figures show a float's noise, so they are only for a value that would read as a bound.
  const bool reads_as_bound = std::strcmp(rounded.c_str(), low.c_str()) == 0 ||
                              std::strcmp(rounded.c_str(), high.c_str()) == 0;
  describe(error, BESET_INVALID_ARGUMENT, "%s must be from %s to %s, not %s", name, low.c_str(),
           high.c_str(), (reads_as_bound ? Digits(value, 9) : rounded).c_str());
}

}  // namespace beset::internal
