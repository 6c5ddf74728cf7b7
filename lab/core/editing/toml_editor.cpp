#include "core/editing/toml_editor.h"

#include <algorithm>
#include <span>

#include "core/bad_input.h"
#include "core/editing/changes.h"
#include "core/editing/toml_list.h"
#include "core/editing/toml_reader.h"
#include "core/editing/toml_writer.h"

namespace beset::lab {

namespace {

using internal::Value;

struct Splice {
  size_t from;
  size_t to;
  std::string text;
};

// Just past the string whose opening quote is at `at`.
size_t end_of_toml_string(std::string_view text, size_t at) {
  const char quote = text[at];
  const std::string closer(text.substr(at, 3) == std::string(3, quote) ? 3 : 1, quote);
  at += closer.size();
  while (at < text.size() && !text.substr(at).starts_with(closer)) {
    at += quote == '"' && text[at] == '\\' ? 2U : 1U;
  }
  // A multi-line string may end in quotes of its own.
  return text.find_first_not_of(quote, at);
}

std::vector<std::string_view> comments_in(std::string_view text) {
  std::vector<std::string_view> comments;
  for (size_t at = 0; (at = text.find_first_of("#\"'", at)) != std::string_view::npos;) {
    if (text[at] == '#') {
      at += comments.emplace_back(text.substr(at, text.find('\n', at) - at)).size();
    } else {
      at = end_of_toml_string(text, at);
    }
  }
  return comments;
}

// Any comments that the splice would delete go above the line where it starts.
std::string spliced(const std::string& text, const Splice& splice) {
  const size_t to = std::max(splice.from, splice.to);
  std::string edited = text.substr(0, splice.from);
  const size_t line = edited.rfind('\n') + 1;
  const std::string indent = edited.substr(line, edited.find_first_not_of(" \t", line) - line);
  std::vector<std::string_view> kept = comments_in(splice.text);
  std::string moved;
  for (const std::string_view comment :
       comments_in(std::string_view(text).substr(splice.from, to - splice.from))) {
    if (const auto same = std::ranges::find(kept, comment); same != kept.end()) {
      kept.erase(same);
    } else {
      moved += fmt::format("{}{}\n", indent, comment);
    }
  }
  return edited.insert(line, moved) + splice.text + text.substr(to);
}

// A table may be inline, under a header, or made by dotted keys, and each takes a new key in its
// own way. So this lists every edit that might serve, best first, for the parser to judge.
class Splicer {
 public:
  explicit Splicer(const std::string& text) : text_(text) {
    for (size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
      line_starts_.push_back(at + 1);
    }
  }

  // The two differ along one path.
  void list_edits(const Value& old, const Value& changed) {
    const bool is_container = old.type == Value::Type::table || old.type == Value::Type::list;
    if (is_container && old.type == changed.type && changed.items.size() >= old.items.size()) {
      for (size_t index = 0; index < changed.items.size(); ++index) {
        const Value& item = changed.items[index];
        if (index == old.items.size() && old.type == Value::Type::table) {
          list_additions(old, item);
        } else if (index < old.items.size() && toml_of(item) != toml_of(old.items[index])) {
          owners_.push_back(&old);
          list_edits(old.items[index], item);
        }
      }
    }
    // A lone behaviour that was made a list of one can stay lone.
    if (changed.type == Value::Type::list && old.type != changed.type &&
        changed.items.size() == 1) {
      list_edits(old, changed.items[0]);
    }
    const bool stays_a_list = has_brackets(old) && changed.type == Value::Type::list;
    edits.push_back({offset_of(old.place), offset_of(old.end),
                     stays_a_list ? with_entries(old, changed) : toml_of(changed)});
  }

  std::vector<Splice> edits;

 private:
  [[nodiscard]] size_t offset_of(Place place) const {
    const size_t line = std::max(place.line, 1U) - 1;
    size_t at = line < line_starts_.size() ? line_starts_[line] : text_.size();
    for (uint32_t column = 1; column < place.column && at < text_.size(); ++column) {
      while ((static_cast<unsigned char>(text_[++at]) & 0xC0U) == 0x80) {
      }
    }
    return at;
  }

  [[nodiscard]] std::string_view text_of(const Value& value) const {
    const size_t from = offset_of(value.place);
    return std::string_view(text_).substr(from, offset_of(value.end) - from);
  }

  // A list of [[sections]] starts where its first entry does.
  [[nodiscard]] bool has_brackets(const Value& value) const {
    return value.type == Value::Type::list &&
           (value.items.empty() || offset_of(value.place) < offset_of(value.items[0].place));
  }

  // The entries that both lists have stay as they were written. Between those, new entries take
  // the places of old ones.
  [[nodiscard]] std::string with_entries(const Value& old, const Value& changed) const {
    std::vector<std::string_view> written;
    std::vector<std::string> had;
    for (const Value& item : old.items) {
      written.push_back(text_of(item));
      had.push_back(toml_of(item));
    }
    std::vector<std::string> wanted(changed.items.size());
    std::ranges::transform(changed.items, wanted.begin(), toml_of);
    ListText list(text_of(old), written);
    auto next = had.begin();
    size_t at = 0;
    while (next != had.end() || at < wanted.size()) {
      const std::span<const std::string> rest = std::span(wanted).subspan(at);
      const bool goes = next != had.end() && std::ranges::find(rest, *next) == rest.end();
      const bool comes = !rest.empty() && std::find(next, had.end(), rest[0]) == had.end();
      if (comes && goes) {
        list.replace(at++, rest[0]);
        ++next;
      } else if (comes) {
        list.insert(at++, rest[0]);
      } else if (goes || *next != rest[0]) {
        list.erase(at);
        ++next;
      } else {
        ++at;
        ++next;
      }
    }
    return list.text();
  }

  // After the line that `value` ends on, and indented as its key is.
  void list_line(const Value& value, const std::string& line) {
    const size_t start = offset_of({value.key_place.line, 1});
    const std::string indent = text_.substr(start, text_.find_first_not_of(" \t", start) - start);
    const size_t end = std::min(text_.find('\n', offset_of(value.end)), text_.size());
    edits.push_back({end, end, '\n' + indent + line});
  }

  void list_beside(const Value& table, const std::string& line) {
    for (size_t index = table.items.size(); index-- > 0;) {
      const Value& item = table.items[index];
      const size_t end = offset_of(item.end);
      list_line(item, line);
      edits.push_back({end, end, ", " + line});
    }
    list_line(table, line);
  }

  void list_additions(const Value& table, const Value& item) {
    std::string line = toml_key(item.key) + " = " + toml_of(item);
    list_beside(table, line);
    std::string dotted = toml_key(table.key);
    for (size_t depth = owners_.size(); depth-- > 0;) {
      list_beside(table, fmt::format("{}.{}", dotted, line));
      if (depth > 0) {
        dotted = fmt::format("{}.{}", toml_key(owners_[depth]->key), dotted);
      }
    }
    edits.push_back({text_.size(), text_.size(), fmt::format("\n[{}]\n{}\n", dotted, line)});
  }

  const std::string& text_;
  std::vector<size_t> line_starts_{0};
  std::vector<const Value*> owners_;  // from the root down
};

// The same for two values that mean the same.
std::string meaning_of(const Value& value) {
  if (value.items.empty()) {
    return toml_of(value);
  }
  if (internal::same_name(value.key, "steer") && value.type == Value::Type::list &&
      value.items.size() == 1) {
    return meaning_of(value.items[0]);
  }
  std::vector<std::string> items;
  items.reserve(value.items.size());
  for (const Value& item : value.items) {
    items.push_back(toml_string(item.key) + meaning_of(item));
  }
  if (value.type == Value::Type::table) {
    std::ranges::sort(items);
  }
  return fmt::format("({})", fmt::join(items, ","));
}

}  // namespace

std::string saved_like(std::string_view original, const std::string& text) {
  const bool has_mark = original.starts_with("\xEF\xBB\xBF") || original.find('\0') < 8;
  const bool has_returns =
      2 * std::ranges::count(original, '\r') > std::ranges::count(original, '\n');
  std::string bytes = has_mark ? "\xEF\xBB\xBF" : "";
  for (const char letter : text) {
    bytes +=
        letter == '\n' && has_returns ? std::string_view("\r\n") : std::string_view(&letter, 1);
  }
  return bytes;
}

std::string edit_toml(std::string_view bytes, const std::string& name, const std::string& change) {
  const std::string text = decoded(bytes, name);
  const Value old = document_of(text, name);
  Value changed = old;
  apply_change(changed, change);
  const std::string wanted = meaning_of(changed);
  if (wanted == meaning_of(old)) {
    return saved_like(bytes, text);
  }
  Splicer splicer(text);
  splicer.list_edits(old, changed);
  for (const Splice& splice : splicer.edits) {
    const std::string edited = spliced(text, splice);
    if (Value read;
        internal::parse_toml(edited, "", read, nullptr) == BESET_OK && meaning_of(read) == wanted) {
      return saved_like(bytes, edited);
    }
  }
  throw BadInput(fmt::format("{}: there is no place to write {}; put that key in the file first",
                             name, change));
}

}  // namespace beset::lab
