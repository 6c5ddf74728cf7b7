// XML and JSON as one kind of tree, so that one reader serves both of Tiled's formats.
#pragma once

#include <string>
#include <vector>

#include "common/text/source.h"

namespace beset::internal {

struct Document;

// An XML element holds its attributes and then its children. Every single value is kept as text.
struct Element {
  std::string key;
  std::string text;
  std::vector<Element> items;
  std::vector<double> numbers;  // those of a JSON list, or the gids of XML's <tile> children
  const Document* document = nullptr;
  size_t offset = 0;
  bool is_list = false;
  bool is_null = false;
};

struct Document {
  static constexpr size_t deepest = 64;
  static constexpr size_t most_elements = size_t{1} << 23U;

  // Counts one more element, and refuses it if that passes a limit.
  beset_status count_element(size_t depth, size_t offset, beset_error* error);
  beset_status refuse(size_t offset, const std::string& cause, beset_error* error,
                      beset_status status = BESET_BAD_TEXT) const {
    return refuse_text(name.c_str(), place_in(text, offset), cause, error, status);
  }

  std::string name;
  std::string text;  // as decode_text gives it
  Element root;      // its key is the tag, or empty in JSON
  size_t element_count = 0;
};

beset_status parse_xml(Document& document, beset_error* error);
beset_status parse_json(Document& document, beset_error* error);

}  // namespace beset::internal
