#include <pugixml.hpp>

#include "document.h"

namespace beset::internal {

namespace {

bool holds_cells(const pugi::xml_node& node) {
  const std::string_view tag = node.name();
  return tag == "data" || tag == "chunk";
}

beset_status convert_xml(const pugi::xml_node& node, size_t depth, Document& document,
                         Element& element, beset_error* error) {
  element = {node.name(), node.child_value(), {},
             {},          &document,          static_cast<size_t>(node.offset_debug() - 1)};
  BESET_TRY(document.admit(depth, element.offset, error));
  for (const pugi::xml_attribute& attribute : node.attributes()) {
    BESET_TRY(document.admit(depth, element.offset, error));
    element.items.push_back(
        {attribute.name(), attribute.value(), {}, {}, &document, element.offset});
  }
  for (const pugi::xml_node& child : node.children()) {
    if (holds_cells(node) && std::string_view(child.name()) == "tile") {
      element.numbers.push_back(child.attribute("gid").as_uint());
    } else if (child.type() == pugi::node_element) {
      BESET_TRY(convert_xml(child, depth + 1, document, element.items.emplace_back(), error));
    }
  }
  return BESET_OK;
}

}  // namespace

beset_status parse_xml(Document& document, beset_error* error) {
  pugi::xml_document xml;
  const pugi::xml_parse_result result = xml.load_buffer(document.text.data(), document.text.size(),
                                                        pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    return document.refuse(static_cast<size_t>(result.offset),
                           std::string("this is not whole XML: ") + result.description(), error);
  }
  return convert_xml(xml.document_element(), 0, document, document.root, error);
}

}  // namespace beset::internal
