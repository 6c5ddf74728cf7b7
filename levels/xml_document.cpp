#include <charconv>
#include <pugixml.hpp>
#include <system_error>

#include "common/names.h"
#include "document.h"

namespace beset::internal {

namespace {

bool holds_cells(const pugi::xml_node& node) {
  return same_name(node.name(), "data") || same_name(node.name(), "chunk");
}

// Whatever is not a number becomes one that no tile has.
double gid_of(const pugi::xml_node& cell) {
  for (const pugi::xml_attribute& attribute : cell.attributes()) {
    if (same_name(attribute.name(), "gid")) {
      const std::string_view digits = attribute.value();
      uint32_t gid = 0;
      const auto [stop, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), gid);
      return fault == std::errc{} && *stop == '\0' ? static_cast<double>(gid) : -1;
    }
  }
  return 0;
}

beset_status convert_xml(const pugi::xml_node& node, size_t depth, Document& document,
                         Element& element, beset_error* error) {
  element = {node.name(), node.child_value(), {},
             {},          &document,          static_cast<size_t>(node.offset_debug() - 1)};
  BESET_TRY(document.count_element(depth, element.offset, error));
  for (const pugi::xml_attribute& attribute : node.attributes()) {
    BESET_TRY(document.count_element(depth, element.offset, error));
    element.items.push_back(
        {attribute.name(), attribute.value(), {}, {}, &document, element.offset});
  }
  for (const pugi::xml_node& child : node.children()) {
    if (holds_cells(node) && same_name(child.name(), "tile")) {
      element.numbers.push_back(gid_of(child));
    } else if (child.type() == pugi::node_element) {
      BESET_TRY(convert_xml(child, depth + 1, document, element.items.emplace_back(), error));
    }
  }
  return BESET_OK;
}

// Tags and attributes, before the parser has spent memory on them.
beset_status count_values(Document& document, beset_error* error) {
  const std::string& text = document.text;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '=' || (text[at] == '<' && text[at + 1] != '/')) {
      BESET_TRY(document.count_element(0, at, error));
    }
  }
  document.element_count = 0;
  return BESET_OK;
}

}  // namespace

beset_status parse_xml(Document& document, beset_error* error) {
  BESET_TRY(count_values(document, error));
  pugi::xml_document xml;
  // The text is UTF-8 by now, unless it declares Latin-1.
  const pugi::xml_parse_result result = xml.load_buffer(document.text.data(), document.text.size(),
                                                        pugi::parse_default, pugi::encoding_auto);
  if (!result) {
    return document.refuse(static_cast<size_t>(result.offset),
                           std::string("this is not whole XML: ") + result.description(), error);
  }
  return convert_xml(xml.document_element(), 0, document, document.root, error);
}

}  // namespace beset::internal
