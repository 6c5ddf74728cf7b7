#include "engine/help.h"

namespace beset::godot {
namespace {

std::string escaped(const std::string& text) {
  return Variant::string(text).call("xml_escape").text();
}

// The editor takes each signature from the class itself, and matches its help by name.
std::string xml_of(const Class& described) {
  std::string xml = R"(<?xml version="1.0" encoding="UTF-8" ?><class name=")" + described.name +
                    R"(" inherits="RefCounted"><brief_description>)" + escaped(described.summary) +
                    "</brief_description><description>" + escaped(described.help) +
                    "</description><methods>";
  for (const Method& method : described.methods) {
    xml += R"(<method name=")" + method.name + R"("><description>)" + escaped(method.help) +
           "</description></method>";
  }
  xml += "</methods><constants>";
  for (const Constant& constant : described.constants) {
    xml += std::string(R"(<constant name=")") + constant.name + R"(" value=")" +
           std::to_string(constant.value) + R"(">)" + escaped(constant.help) + " </constant>";
  }
  return xml + "</constants></class>";
}

}  // namespace

void add_help(const Class& described) {
  const auto load = reinterpret_cast<void (*)(const char*)>(
      engine.find("editor_help_load_xml_from_utf8_chars"));
  load(xml_of(described).c_str());
}

}  // namespace beset::godot
