#include "import.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <locale>
#include <span>

namespace beset::internal {

namespace {

constexpr size_t most_files = 4096;
constexpr size_t most_bytes = 4 * limits::text_bytes;
constexpr uint64_t most_layer_cells = uint64_t{1} << 28U;

}  // namespace

beset_status Document::count_element(size_t depth, size_t offset, beset_error* error) {
  if (depth > deepest) {
    return refuse(offset, "this is nested past the limit of " + std::to_string(deepest), error,
                  BESET_LIMIT_REACHED);
  }
  return ++element_count <= most_elements
             ? BESET_OK
             : refuse(offset, "a file has a limit of " + std::to_string(most_elements) + " values",
                      error, BESET_LIMIT_REACHED);
}

Item Item::operator[](std::string_view key) const {
  const Element* found = is_present_ ? import_->child_of(*element_, key) : nullptr;
  if (found != nullptr && !found->is_null) {
    return {*import_, *found};
  }
  Item absent(*import_, found != nullptr ? *found : *element_);
  absent.is_present_ = false;
  absent.is_null_ = found != nullptr;
  absent.missing_key_ = key;
  return absent;
}

Item Item::required(std::string_view key) const {
  const Item found = (*this)[key];
  if (found.is_null_) {
    found.refuse(std::string(key) + " must not be null");
  } else if (!found) {
    refuse("this lacks its " + std::string(key));
  }
  return found;
}

std::vector<Item> Item::items() const {
  std::vector<Item> found;
  for (size_t index = 0; is_present_ && index < element_->items.size(); ++index) {
    if (!element_->items[index].is_null) {
      found.emplace_back(*import_, element_->items[index]);
    }
  }
  return found;
}

std::vector<Item> Item::all(std::string_view tag, std::string_view list) const {
  std::vector<Item> found = is_xml() ? items() : (*this)[list].items();
  std::erase_if(found, [&](const Item& item) { return is_xml() && !same_name(item.key(), tag); });
  return found;
}

bool Item::is_true() const { return says("1") || says("true") || says("yes"); }

void Item::refuse_nulls() const {
  if (!is_list()) {
    return;
  }
  const auto null = std::ranges::find_if(element_->items, &Element::is_null);
  if (null != element_->items.end()) {
    Item(*import_, *null).refuse(std::string(key()) + " must not have a null in it");
  }
}

std::span<const double> Item::numbers() const {
  refuse_nulls();
  return is_present_ ? std::span<const double>(element_->numbers) : std::span<const double>();
}

double Item::number(double fallback) const {
  if (is_null_) {
    refuse(std::string(key()) + " must be a number, not null");
  }
  return is_present_ ? number_in(text()) : fallback;
}

std::optional<double> Item::parsed(std::string_view digits) const {
  std::istringstream& stream = import_->digits_;
  stream.clear();
  stream.str(std::string(digits));
  double value = 0;
  return stream >> value && stream.eof() && std::abs(value) <= 1e15 ? std::optional(value)
                                                                    : std::nullopt;
}

double Item::number_in(std::string_view digits) const {
  const std::optional<double> value = parsed(digits);
  if (!value) {
    const bool has_comma = digits.find(',') != std::string_view::npos;
    refuse(std::string(key()) + " must be a number, not \"" + std::string(digits.substr(0, 40)) +
           (has_comma ? "\"; it needs a decimal point, and no comma" : "\""));
  }
  return value.value_or(0);
}

int64_t Item::whole(int64_t lowest, int64_t highest, int64_t fallback) const {
  const double value = number(static_cast<double>(fallback));
  if (is_present_ && (value != std::floor(value) || value < static_cast<double>(lowest) ||
                      value > static_cast<double>(highest))) {
    refuse(std::string(key()) + " must be a whole number from " + std::to_string(lowest) + " to " +
           std::to_string(highest));
    return fallback;
  }
  return static_cast<int64_t>(value);
}

uint32_t Item::side() const {
  if (number() > limits::tiles_per_side) {
    refuse(std::string(key()) + " is over the limit of " + std::to_string(limits::tiles_per_side) +
               " tiles",
           BESET_LIMIT_REACHED);
  }
  return static_cast<uint32_t>(whole(0, limits::tiles_per_side));
}

void Item::refuse(const std::string& cause, beset_status status) const {
  if (!import_->failed()) {
    element_->document->refuse(element_->offset, cause, &import_->error, status);
  }
}

std::string Item::path(std::string name) const {
  std::ranges::replace(name, '\\', '/');
  return (std::filesystem::path(element_->document->name).parent_path() / name)
      .lexically_normal()
      .generic_string();
}

std::string_view Item::fetch(const std::string& name) const {
  const beset_level_def& def = import_->def;
  const char* bytes = nullptr;
  size_t length = 0;
  if (def.read_file == nullptr) {
    refuse("this names the file " + name + ", so the beset_level_def needs a read_file",
           BESET_NOT_FOUND);
  } else if (!import_->failed() &&
             (def.read_file(def.context, name.c_str(), &bytes, &length) == 0 ||
              (bytes == nullptr && length > 0))) {
    refuse("cannot read " + name + ", which this names", BESET_NOT_FOUND);
  }
  return import_->failed() ? std::string_view() : std::string_view(bytes, length);
}

Item Item::open() const {
  const std::string name = path();
  if (const auto known = import_->documents_.find(name); known != import_->documents_.end()) {
    return {*import_, known->second.root};
  }
  if (import_->documents_.size() == most_files) {
    refuse("a level has a limit of " + std::to_string(most_files) + " files", BESET_LIMIT_REACHED);
  }
  const std::string_view bytes = fetch(name);
  if (bytes.size() <= limits::text_bytes && import_->bytes_ + bytes.size() > most_bytes) {
    refuse("a level's files have a limit of " + std::to_string(most_bytes >> 20U) + " MiB in all",
           BESET_LIMIT_REACHED);
  }
  std::string text;
  if (import_->failed() || decode_text(bytes, name.c_str(), text, &import_->error) != BESET_OK) {
    return (*this)[""];
  }
  return import_->parse(name, std::move(text));
}

Import::Import(const beset_level_def& options) : def(options) {
  digits_.imbue(std::locale::classic());
}

const Element* Import::child_of(const Element& parent, std::string_view key) {
  const auto search = [&] {
    const auto found = std::ranges::find_if(
        parent.items, [&](const Element& child) { return same_name(child.key, key); });
    return found != parent.items.end() ? &*found : nullptr;
  };
  // Each of a tileset's many tiles, or a layer's many chunks, asks it the same things.
  constexpr size_t few_children = 64;
  if (parent.items.size() <= few_children) {
    return search();
  }
  const auto [entry, is_new] = found_in_large_.try_emplace({&parent, std::string(key)});
  return is_new ? entry->second = search() : entry->second;
}

Item Import::parse(const std::string& name, std::string text) {
  Document& document = documents_[name];
  bytes_ += text.size();
  document.name = name;
  document.text = std::move(text);
  // Whichever comes first, so that stray text before it gets the right parser's complaint.
  const bool is_xml = document.text.find('<') < document.text.find_first_of("{[");
  if (document.text.find_first_not_of(" \t\n") == std::string::npos) {
    document.refuse(0, "this file is empty", &error);
  } else if ((is_xml ? parse_xml : parse_json)(document, &error) != BESET_OK) {
    document.root = {};
  }
  document.root.document = &document;
  return {*this, document.root};
}

void Import::count_cells(const Item& layer, uint64_t count) {
  if (cells_ += count; cells_ > most_layer_cells) {
    layer.refuse(
        "a level's layers have a limit of " + std::to_string(most_layer_cells) + " cells in all",
        BESET_LIMIT_REACHED);
  }
}

void refuse_unknown(const Item& root, const char* what, const std::vector<std::string>& names,
                    std::set<std::string> known) {
  known.erase("");
  for (const std::string& name : names) {
    uint32_t index = 0;
    if (beset_error cause; find_name(what, name, known, &index, &cause) != BESET_OK) {
      root.refuse(cause.message, BESET_NOT_FOUND);
    }
  }
}

}  // namespace beset::internal
