#include "cli/report.h"

#include <fmt/format.h>

#include "cli/json.h"

namespace beset::lab {

void Report::print(bool as_json) const {
  Json object;
  for (const auto& [key, figure] : rows_) {
    std::string shown = "-";
    object[key] = nullptr;
    if (const auto* text = std::get_if<std::string>(&figure)) {
      object[key] = shown = *text;
    } else if (const auto* count = std::get_if<uint64_t>(&figure)) {
      object[key] = *count;
      shown = std::to_string(*count);
    } else if (const auto& number = std::get<std::optional<double>>(figure)) {
      object[key] = *number;
      shown = fmt::format("{:.{}f}", *number,
                          *number == std::floor(*number) ? 0 : (*number < 1 ? 4 : 2));
    }
    if (!as_json) {
      fmt::print("{:<16} {}\n", key, shown);
    }
  }
  if (as_json) {
    fmt::print("{}\n", text_of(object, 2));
  }
}

}  // namespace beset::lab
