// Reads typed values from a level's files.
//
// The first fault is kept, and every later read gives a harmless default. A reader can therefore
// run straight through, and check only where going on would be costly.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "beset/levels.h"
#include "common/names.h"
#include "document.h"

namespace beset::internal {

class Import;

// An element, or the absence of one. JSON's null is an absence, but is refused as a number.
class Item {
 public:
  Item(Import& import, const Element& element) : import_(&import), element_(&element) {}

  explicit operator bool() const { return is_present_; }
  [[nodiscard]] bool is_xml() const { return !element_->document->root.key.empty(); }
  [[nodiscard]] bool is_list() const { return is_present_ && element_->is_list; }
  [[nodiscard]] std::string_view key() const {
    return is_present_ ? std::string_view(element_->key) : missing_key_;
  }
  [[nodiscard]] Import& import() const { return *import_; }
  // Where it starts in its file's text, with its key if it has one.
  [[nodiscard]] size_t offset() const { return element_->offset; }

  Item operator[](std::string_view key) const;
  [[nodiscard]] Item required(std::string_view key) const;
  [[nodiscard]] std::vector<Item> items() const;
  // The XML children with this tag, or the entries of the JSON list with this key.
  [[nodiscard]] std::vector<Item> all(std::string_view tag, std::string_view list) const;

  [[nodiscard]] std::string_view text() const {
    return is_present_ ? std::string_view(element_->text) : std::string_view();
  }
  // Refuses a list of numbers or points that has a null in it.
  void refuse_nulls() const;
  [[nodiscard]] std::span<const double> numbers() const;
  // Whether its text is this word. Words and keys match in any letter case.
  [[nodiscard]] bool says(std::string_view word) const { return same_name(text(), word); }
  [[nodiscard]] bool is_true() const;
  [[nodiscard]] double number(double fallback = 0) const;
  // Nothing if it is not a number.
  [[nodiscard]] std::optional<double> any_number() const { return parsed(text()); }
  // `digits` are part of its text.
  [[nodiscard]] double number_in(std::string_view digits) const;
  [[nodiscard]] int64_t whole(int64_t lowest, int64_t highest, int64_t fallback = 0) const;
  // A count of tiles along a side.
  [[nodiscard]] uint32_t side() const;

  void refuse(const std::string& cause, beset_status status = BESET_BAD_TEXT) const;
  // Where its text leads, as the name of a file beside its own.
  [[nodiscard]] std::string path() const { return path(std::string(text())); }
  [[nodiscard]] std::string path(std::string name) const;
  // The bytes of a file that it names. They last until the next is fetched.
  [[nodiscard]] std::string_view fetch(const std::string& name) const;
  // The root of the file at its path.
  [[nodiscard]] Item open() const;

 private:
  [[nodiscard]] std::optional<double> parsed(std::string_view digits) const;

  Import* import_;
  const Element* element_;  // the parent, if it is absent and not null
  bool is_present_ = true;
  bool is_null_ = false;
  std::string_view missing_key_;
};

class Import {
 public:
  explicit Import(const beset_level_def& options);

  // `text` is as decode_text gives it.
  Item parse(const std::string& name, std::string text);
  [[nodiscard]] bool failed() const { return error.status != BESET_OK; }
  // Counts the cells of a layer against the limit for all, before it is unpacked.
  void count_cells(const Item& layer, uint64_t count);

  const beset_level_def& def;
  beset_error error{};

 private:
  friend class Item;

  const Element* child_of(const Element& parent, std::string_view key);

  std::map<std::string, Document> documents_;
  std::map<std::pair<const Element*, std::string>, const Element*> found_in_large_;
  size_t bytes_ = 0;
  uint64_t cells_ = 0;
  std::istringstream digits_;
};

// Refuses the level if one of the user's `names` for a `what` is not known in it.
void refuse_unknown(const Item& root, const char* what, const std::vector<std::string>& names,
                    std::set<std::string> known);

}  // namespace beset::internal
