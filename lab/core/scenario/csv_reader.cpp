#include "core/scenario/csv_reader.h"

#include <algorithm>
#include <boost/token_functions.hpp>
#include <locale>
#include <sstream>
#include <utility>

#include "core/editing/toml_reader.h"

namespace beset::lab {

namespace {

// A comma before just three digits may only part thousands, but any other within a number cannot.
bool shows_a_decimal_comma(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  for (size_t at = text.find(',', 1); at != std::string_view::npos; at = text.find(',', at + 1)) {
    const size_t after = std::min(text.find_first_not_of(digits, at + 1), text.size()) - at - 1;
    if (digits.find(text[at - 1]) != std::string_view::npos && after != 0 && after != 3) {
      return true;
    }
  }
  return false;
}

}  // namespace

CsvReader::CsvReader(std::string_view bytes, std::string name, std::string_view landmark)
    : name_(std::move(name)), text_(decoded(bytes, name_) + '\n') {
  constexpr int most_titles = 20;
  for (const char separator : {',', ';', '\t'}) {
    separator_ = separator;
    at_ = 0;
    for (int row = 0; row < most_titles && next_row(); ++row) {
      if (header_ = fields_; column(landmark)) {
        has_decimal_commas_ =
            separator == ';' || (separator == '\t' && shows_a_decimal_comma(text_));
        return;
      }
    }
  }
  refuse(name_, {},
         fmt::format("no row near the top is a header with a column named {}", landmark));
}

std::optional<size_t> CsvReader::column(std::string_view title) const {
  std::optional<size_t> found;
  for (size_t index = 0; index < header_.size(); ++index) {
    if (internal::same_name(header_[index], title) && std::exchange(found, index)) {
      refuse_field(index, fmt::format("two columns are named {}", title));
    }
  }
  return found;
}

bool CsvReader::read_field() {
  starts_.push_back(at_);
  const char* next = &text_[text_.find_first_not_of(' ', at_)];
  const auto read_to = [&](const std::string& ends) {
    std::string part;
    boost::escaped_list_separator<char>("", ends, "")(next, text_.c_str() + text_.size(), part);
    return part;
  };
  // The library's own quoting would drop a doubled quote, and hide rows after a stray one, as in
  // 12".
  std::string& field = fields_.emplace_back();
  for (const char* doubled = ""; *next == '"'; doubled = "\"") {
    ++next;
    field.append(doubled).append(read_to("\""));
  }
  field += read_to({separator_, '\n'});
  at_ = static_cast<size_t>(next - text_.c_str());
  field.erase(field.find_last_not_of(" \t\n") + 1).erase(0, field.find_first_not_of(' '));
  return next[-1] == separator_;
}

bool CsvReader::next_row() {
  while (at_ < text_.size()) {
    fields_.clear();
    starts_.clear();
    while (read_field()) {
    }
    if (!std::ranges::all_of(fields_, &std::string::empty) && !fields_[0].starts_with("# ")) {
      return true;
    }
  }
  return false;
}

std::string_view CsvReader::text(size_t column) const {
  return column < fields_.size() ? std::string_view(fields_[column]) : std::string_view();
}

double CsvReader::number(size_t column) const {
  // A decimal comma with no quotes would otherwise shift every later column unseen.
  for (size_t extra = header_.size(); extra < fields_.size(); ++extra) {
    if (!fields_[extra].empty()) {
      refuse_field(extra, "this row has more fields than the header");
    }
  }
  std::string digits(text(column));
  if (has_decimal_commas_) {
    std::ranges::replace(digits, ',', '.');
  }
  std::istringstream stream(digits);
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof()) {
    refuse_field(column, fmt::format("{} must be a number such as 1.5, not \"{:.40}\"",
                                     header_[column], text(column)));
  }
  return value;
}

void CsvReader::refuse_field(size_t column, const std::string& cause) const {
  refuse(name_, internal::place_in(text_, starts_[std::min(column, starts_.size() - 1)]), cause);
}

}  // namespace beset::lab
