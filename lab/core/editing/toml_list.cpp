#include "core/editing/toml_list.h"

#include <algorithm>

namespace beset::lab {

ListText::ListText(std::string_view list, const std::vector<std::string_view>& entries) {
  size_t at = 1;
  for (const std::string_view entry : entries) {
    const auto start = static_cast<size_t>(entry.data() - list.data());
    add_gap(list.substr(at, start - at));
    entries_.emplace_back(entry);
    at = start + entry.size();
  }
  ends_in_comma_ = add_gap(list.substr(at, list.size() - 1 - at));
}

bool ListText::add_gap(std::string_view gap) {
  std::string& kept = gaps_.emplace_back();
  bool is_in_comment = false;
  for (const char letter : gap) {
    is_in_comment = letter == '#' || (is_in_comment && letter != '\n');
    if (letter != ',' || is_in_comment) {
      kept += letter;
    }
  }
  return kept.size() < gap.size();
}

// Of the first entry that starts a line, or else one step in from the closing bracket.
std::string ListText::indent() const {
  const auto broken = std::ranges::find_if(
      gaps_, [](const std::string& gap) { return gap.find('\n') != std::string::npos; });
  return broken->substr(broken->rfind('\n') + 1) + (broken + 1 == gaps_.end() ? "  " : "");
}

void ListText::insert(size_t index, std::string entry) {
  const std::string gap = gaps_[index];
  std::string after = gap;
  if (const size_t line_end = gap.find('\n'); line_end != std::string::npos) {
    // On a line of its own, so that the comments on either side stay with their entries.
    after = gap.substr(line_end);
    gaps_[index] = gap.substr(0, line_end + 1) + indent();
  } else if (index > 0) {
    gaps_[index] = " ";
  } else if (!entries_.empty()) {
    after = " ";
  }
  const auto offset = static_cast<std::ptrdiff_t>(index);
  gaps_.insert(gaps_.begin() + offset + 1, std::move(after));
  entries_.insert(entries_.begin() + offset, std::move(entry));
}

void ListText::replace(size_t index, std::string entry) { entries_[index] = std::move(entry); }

void ListText::erase(size_t index) {
  std::string& before = gaps_[index];
  const std::string& after = gaps_[index + 1];
  const std::string rest = after.substr(std::min(after.find_first_not_of(" \t"), after.size()));
  if (const size_t line_start = before.rfind('\n'); line_start != std::string::npos) {
    // Its line goes too, unless something else is on it.
    before = (rest.starts_with('\n') ? before.substr(0, line_start) : before) + rest;
  } else if (!rest.empty() || index + 1 == entries_.size()) {
    before = after;
  }
  const auto offset = static_cast<std::ptrdiff_t>(index);
  gaps_.erase(gaps_.begin() + offset + 1);
  entries_.erase(entries_.begin() + offset);
}

std::string ListText::text() const {
  std::string text = '[' + gaps_[0];
  for (size_t index = 0; index < entries_.size(); ++index) {
    text += entries_[index];
    text += index + 1 < entries_.size() || ends_in_comma_ ? "," : "";
    text += gaps_[index + 1];
  }
  return text + ']';
}

}  // namespace beset::lab
