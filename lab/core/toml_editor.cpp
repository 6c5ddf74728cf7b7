#include "core/toml_editor.h"

#include <algorithm>

#include "core/bad_input.h"
#include "core/changes.h"
#include "core/toml_reader.h"
#include "core/toml_writer.h"

namespace beset::lab {

namespace {

using internal::Value;

struct Splice {
  size_t from;
  size_t to;
  std::string text;
};

// A table may be inline, under a header, or made by dotted keys, and each takes a new key in its
// own way. So this lists every edit that might serve, best first, for the parser to judge.
class Splicer {
 public:
  explicit Splicer(const std::string& text) : text_(text) {}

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
    edits.push_back({offset_of(old.place), offset_of(old.end), toml_of(changed)});
  }

  std::vector<Splice> edits;

 private:
  [[nodiscard]] size_t offset_of(Place place) const {
    size_t at = 0;
    for (uint32_t line = 1; line < place.line && at < text_.size(); ++at) {
      line += text_[at] == '\n' ? 1U : 0U;
    }
    for (uint32_t column = 1; column < place.column && at < text_.size(); ++column) {
      while ((static_cast<unsigned char>(text_[++at]) & 0xC0U) == 0x80) {
      }
    }
    return at;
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

std::string saved_like(std::string_view original, const std::string& text) {
  const bool has_mark = original.starts_with("\xEF\xBB\xBF") || original.find('\0') < 8;
  const bool has_returns = original.find('\r') != std::string_view::npos;
  std::string bytes = has_mark ? "\xEF\xBB\xBF" : "";
  for (const char letter : text) {
    bytes +=
        letter == '\n' && has_returns ? std::string_view("\r\n") : std::string_view(&letter, 1);
  }
  return bytes;
}

}  // namespace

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
  for (const auto& [from, to, words] : splicer.edits) {
    const std::string edited = text.substr(0, from) + words + text.substr(std::max(from, to));
    if (Value read;
        internal::parse_toml(edited, "", read, nullptr) == BESET_OK && meaning_of(read) == wanted) {
      return saved_like(bytes, edited);
    }
  }
  throw BadInput(fmt::format("{}: there is no place to write {}; put that key in the file first",
                             name, change));
}

}  // namespace beset::lab
