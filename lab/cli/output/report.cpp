#include "cli/output/report.h"

#include <fmt/format.h>

namespace beset::lab {

void Report::add(const std::string& key, const Figure& figure) {
  if (const auto* text = std::get_if<std::string>(&figure)) {
    add(key, *text, *text);
  } else if (const auto* count = std::get_if<uint64_t>(&figure)) {
    add(key, *count, std::to_string(*count));
  } else if (const auto& number = std::get<std::optional<double>>(figure)) {
    add(key, *number,
        fmt::format("{:.{}f}", *number,
                    *number == std::floor(*number) ? 0 : (*number < 1 ? 4 : 2)));
  } else {
    add(key, nullptr, "-");
  }
}

void Report::add(const std::string& key, Json value, const std::string& shown) {
  object_[key] = std::move(value);
  text_ += shown.empty() ? "" : fmt::format("{:<17} {}\n", key, shown);
}

void Report::print(bool as_json) const {
  fmt::print("{}", as_json ? text_of(object_, 2) + '\n' : text_);
}

}  // namespace beset::lab
