#include <algorithm>
#include <cstddef>
#include <iterator>

#include "document.h"

// A game may link its own copy, built with exceptions, beside this one.
#define nlohmann beset_nlohmann
#include <nlohmann/json.hpp>

namespace beset::internal {

namespace {

using JsonEvents = nlohmann::json_sax<nlohmann::json>;

// The parser tells a place only with an error, so this shows how far it has read.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return *at; }
  Cursor& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const Cursor& other) const { return at == other.at; }

  const char* at;
  const char** reached;
};

class TreeBuilder final : public JsonEvents {
 public:
  TreeBuilder(Document& document, bool only_counts, beset_error* error)
      : reached(document.text.data()),
        document_(document),
        only_counts_(only_counts),
        error_(error) {}

  bool null() override {
    const bool is_added = add("");
    if (skipped_ == 0) {
      newest_->is_null = true;
    }
    return is_added;
  }
  bool boolean(bool value) override { return add(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return pack(static_cast<double>(value)) || add(std::to_string(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return pack(static_cast<double>(value)) || add(std::to_string(value));
  }
  bool number_float(number_float_t value, const string_t& digits) override {
    // The parser has put the locale's decimal point in them.
    std::string plain = digits;
    std::ranges::replace(plain, ',', '.');
    return pack(value) || add(plain);
  }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& name) override {
    key_offset_ = offset() - std::min(offset(), name.size() + 2);
    key_ = std::move(name);
    return true;
  }
  bool start_object(size_t /*size*/) override { return open(false); }
  bool start_array(size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& fault) override {
    const std::string_view words = fault.what();
    const size_t cause = words.find(": ");
    status = document_.refuse(
        position - 1,
        "this is not whole JSON: " +
            std::string(words.substr(cause == std::string_view::npos ? 0 : cause + 2, 160)),
        error_);
    return false;
  }

  const char* reached;
  beset_status status = BESET_OK;

 private:
  [[nodiscard]] size_t offset() const {
    return static_cast<size_t>(reached - document_.text.data());
  }

  bool pack(double number) {
    const bool is_listed = skipped_ == 0 && !open_.empty() && open_.back()->is_list;
    if (is_listed) {
      open_.back()->numbers.push_back(number);
    }
    return is_listed;
  }

  bool add(std::string text) {
    if (skipped_ > 0) {
      return true;
    }
    if (only_counts_ && !open_.empty()) {
      open_.back()->items.clear();
    }
    const bool has_key = !open_.empty() && !open_.back()->is_list;
    newest_ = open_.empty() ? &document_.root : &open_.back()->items.emplace_back();
    *newest_ = {has_key ? key_ : "",
                std::move(text),
                {},
                {},
                &document_,
                has_key ? key_offset_ : offset() - 1};
    status = document_.count_element(open_.size(), newest_->offset, error_);
    return status == BESET_OK;
  }

  bool open(bool is_list) {
    // Most of an LDtk file is this art.
    if (skipped_ > 0 || (is_list && key_ == "autoLayerTiles")) {
      ++skipped_;
      return true;
    }
    const bool is_added = add("");
    newest_->is_list = is_list;
    open_.push_back(newest_);
    return is_added;
  }

  bool close() {
    key_.clear();
    if (skipped_ > 0) {
      --skipped_;
    } else {
      open_.pop_back();
    }
    return true;
  }

  Document& document_;
  bool only_counts_;
  beset_error* error_;
  std::vector<Element*> open_;
  Element* newest_ = nullptr;
  std::string key_;
  size_t key_offset_ = 0;
  size_t skipped_ = 0;  // how deep it is in something that is passed over
};

beset_status build_tree(Document& document, bool only_counts, beset_error* error) {
  document.element_count = 0;
  TreeBuilder builder(document, only_counts, error);
  const char* first = document.text.data();
  nlohmann::json::sax_parse(Cursor{first, &builder.reached},
                            Cursor{first + document.text.size(), &builder.reached}, &builder);
  return builder.status;
}

}  // namespace

beset_status parse_json(Document& document, beset_error* error) {
  // If it is long enough to hold too many values, they are counted before they take a gigabyte.
  if (document.text.size() > 2 * Document::most_elements) {
    BESET_TRY(build_tree(document, true, error));
  }
  return build_tree(document, false, error);
}

}  // namespace beset::internal
