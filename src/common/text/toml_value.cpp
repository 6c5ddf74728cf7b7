#include "common/text/toml_value.h"

#include <algorithm>
#include <vector>

#include "common/limits.h"
#include "common/text/toml_parser.h"

namespace beset::internal {
namespace {

static_assert(TOML_MAX_NESTED_VALUES == limits::text_nesting);

// Each takes a few hundred bytes once it is parsed.
constexpr size_t most_values = size_t{1} << 23U;
// The parser erases such a table from the middle of a list when it gets a header of its own.
constexpr size_t most_implied_tables = size_t{1} << 16U;

struct Hazard {
  size_t offset;
  std::string cause;
  beset_status status;
};

bool is_ascii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }

// Whether a comma outside a list stands within a number, as in 2,5.
bool is_decimal_comma(std::string_view text, size_t at) {
  constexpr std::string_view digits = "0123456789";
  const size_t end = text.find_first_not_of(digits, at + 1);
  const size_t next = text.find_first_not_of(" \t", end);
  return at > 0 && digits.find(text[at - 1]) != std::string_view::npos &&
         std::min(end, text.size()) > at + 1 &&
         (next == std::string_view::npos ||
          std::string_view(",}#\n").find(text[next]) != std::string_view::npos);
}

// The offset just past the string that starts at `at`; or of a letter beyond ASCII that follows a
// backslash in it, which is then refused like one outside a string.
size_t skip_string(std::string_view text, size_t at) {
  const char quote = text[at];
  const std::string triple(3, quote);
  const bool multi_line = text.substr(at, 3) == triple;
  const std::string_view closer(triple.data(), multi_line ? 3 : 1);
  for (at += closer.size(); at < text.size() && !text.substr(at).starts_with(closer); ++at) {
    if (text[at] == '\n' && !multi_line) {
      return at;
    }
    if (quote == '"' && text[at] == '\\') {
      const size_t next = text.find_first_not_of(" \t\n", ++at);
      if (next != std::string_view::npos && !is_ascii(text[next])) {
        return next;
      }
    }
  }
  // A multi-line string may end in quotes of its own.
  return multi_line ? text.find_first_not_of(quote, at) : at + 1;
}

// Follows a text's punctuation, to know whether a key or a value comes next.
class Punctuation {
 public:
  void pass(char letter) {
    const bool is_listed = letter == '[' || (letter == ',' && is_in_list());
    values_ += is_listed || letter == '=' || (letter == '.' && !is_in_value_) ? 1U : 0U;
    if (letter == '{' || (letter == '[' && is_in_value_)) {
      open_ += letter;
      is_in_value_ = letter == '[';
    } else if ((letter == '}' || letter == ']') && !open_.empty()) {
      open_.pop_back();
      is_in_value_ = true;
    } else if (letter == ',' || letter == '\n') {
      is_in_value_ = is_in_list();
    } else if (letter == '=') {
      is_in_value_ = true;
    }
    last_ = letter;
  }

  // The parser takes a quote in the middle of a number as part of that number.
  [[nodiscard]] bool lets_a_string_start() const {
    return !is_in_value_ || std::string_view(" \t\n=[,").find(last_) != std::string_view::npos;
  }

  [[nodiscard]] bool is_in_value() const { return is_in_value_; }
  [[nodiscard]] bool is_in_list() const { return open_.ends_with('['); }
  [[nodiscard]] size_t depth() const { return open_.size(); }
  // A comma at the end of a list counts as one too.
  [[nodiscard]] size_t values() const { return values_; }

 private:
  std::string open_;  // brackets
  size_t values_ = 0;
  bool is_in_value_ = false;
  char last_ = '\n';
};

// Counts the tables that headers imply, as [a.b] implies a, unless the header before named them.
class ImpliedTables {
 public:
  // For each letter that is outside strings, comments and values.
  void pass(std::string_view text, size_t at) {
    if (text[at] == '[') {
      previous_ = is_in_header_ ? previous_ : name_;
      name_ = text.substr(std::min(text.find_first_not_of(" \t", at + 1), text.size()));
      is_in_header_ = true;
    } else if (text[at] == ']') {
      is_in_header_ = false;
    } else if (text[at] == '.' && is_in_header_) {
      const std::string_view parent(name_.data(), &text[at]);
      const bool was_named = previous_.starts_with(parent) &&
                             previous_.substr(parent.size(), 1).find_first_of(".] \t") == 0;
      count_ += was_named ? 0 : 1;
    }
  }

  [[nodiscard]] size_t count() const { return count_; }

 private:
  std::string_view name_;      // the text from the latest header's name on
  std::string_view previous_;  // the same for the header before
  size_t count_ = 0;
  bool is_in_header_ = false;
};

// What toml++ 3.3 must not see. Its depth limit misses dotted keys, so a long one overflows the
// stack. Its test for white space is undefined for some letters beyond ASCII. It cannot report
// that memory has run out, and does not know a decimal comma for what it is.
std::optional<Hazard> find_hazard(std::string_view text) {
  uint32_t dots = 0;
  Punctuation punctuation;
  ImpliedTables implied;
  for (size_t at = 0; at < text.size();) {
    const char letter = text[at];
    if ((letter == '"' || letter == '\'') && punctuation.lets_a_string_start()) {
      at = skip_string(text, at);
    } else if (letter == '#') {
      at = text.find('\n', at);
    } else if (!is_ascii(letter)) {
      return Hazard{at,
                    "this character is not plain ASCII: a name that has one needs straight quotes, "
                    "and a space must be a plain one",
                    BESET_BAD_TEXT};
    } else if (letter == ',' && !punctuation.is_in_list() && is_decimal_comma(text, at)) {
      return Hazard{at, "a number needs a decimal point, and no comma", BESET_BAD_TEXT};
    } else if ((letter == '.' && ++dots >= limits::text_nesting) ||
               punctuation.depth() >= limits::text_nesting) {
      return Hazard{at, "this is nested past the limit of " + std::to_string(limits::text_nesting),
                    BESET_LIMIT_REACHED};
    } else if (punctuation.values() > most_values) {
      return Hazard{at, "a file has a limit of " + std::to_string(most_values) + " values",
                    BESET_LIMIT_REACHED};
    } else if (implied.count() > most_implied_tables) {
      return Hazard{at,
                    "a file has a limit of " + std::to_string(most_implied_tables) +
                        " tables that are only implied, as [a.b] implies a",
                    BESET_LIMIT_REACHED};
    } else {
      if (!punctuation.is_in_value()) {
        implied.pass(text, at);
      }
      dots = letter == '\n' || letter == '=' || letter == ',' ? 0 : dots;
      punctuation.pass(letter);
      ++at;
    }
  }
  return std::nullopt;
}

Place place_of(const toml::source_region& region) {
  return {std::max(region.begin.line, 1U), std::max(region.begin.column, 1U)};
}

// The parser's words for the commonest slips do not say how to mend them.
std::string with_advice(std::string_view fault) {
  const auto says = [&](std::string_view words) {
    return fault.find(words) != std::string_view::npos;
  };
  return std::string(fault) + (says("could not determine value type") ? "; a name needs quotes"
                               : says("utf-8")                        ? "; save the file as UTF-8"
                                                                      : "");
}

Value convert(const toml::node& node) {
  Value value;
  value.place = place_of(node.source());
  value.key_place = value.place;
  value.end = {node.source().end.line, node.source().end.column};
  if (const toml::table* table = node.as_table()) {
    for (const auto& [key, child] : *table) {
      Value& item = value.items.emplace_back(convert(child));
      item.key = key.str();
      item.key_place = place_of(key.source());
    }
    std::ranges::sort(value.items, {}, [](const Value& item) {
      return std::pair(item.key_place.line, item.key_place.column);
    });
  } else if (const toml::array* list = node.as_array()) {
    value.type = Value::Type::list;
    for (const toml::node& child : *list) {
      value.items.push_back(convert(child));
    }
  } else if (const auto* text = node.as_string()) {
    value.type = Value::Type::text;
    value.text = text->get();
  } else if (const auto* integer = node.as_integer()) {
    value.type = Value::Type::number;
    value.integer = integer->get();
    value.number = static_cast<double>(integer->get());
  } else if (const auto* real = node.as_floating_point()) {
    value.type = Value::Type::number;
    value.number = real->get();
  } else if (const auto* boolean = node.as_boolean()) {
    value.type = Value::Type::boolean;
    value.number = boolean->get() ? 1 : 0;
  } else {
    value.type = Value::Type::date;
  }
  return value;
}

}  // namespace

beset_status parse_toml(std::string_view bytes, const char* name, Value& root, beset_error* error) {
  std::string text;
  BESET_TRY(decode_text(bytes, name, text, error));
  if (const std::optional<Hazard> hazard = find_hazard(text)) {
    return refuse_text(name, place_in(text, hazard->offset), hazard->cause, error, hazard->status);
  }
  const toml::parse_result result = toml::parse(text);
  if (!result) {
    return refuse_text(name, place_of(result.error().source()),
                       with_advice(result.error().description()), error);
  }
  root = convert(result.table());
  return BESET_OK;
}

}  // namespace beset::internal
