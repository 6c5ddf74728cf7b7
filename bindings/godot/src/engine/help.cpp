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
  const auto load =
      reinterpret_cast<void (*)(const char*)>(engine.find("editor_help_load_xml_from_utf8_chars"));
  load(xml_of(described).c_str());
}

void finish_loading_help() {
  const bool is_found_late =
      Variant::singleton("Engine").call("get_main_loop").object_or_null() != nullptr;
  if (!is_found_late || Variant::singleton("DisplayServer").call("get_name").text() != "headless") {
    return;
  }
  // The inspector waits for the help, to describe what it shows.
  const Variant any_class = Variant::string("Gradient");
  const Variant inspect = Variant::string("inspect_object");
  for (const Variant& shown :
       {Variant::singleton("ClassDB").call("instantiate", {&any_class}), Variant()}) {
    Variant::singleton("EditorInterface").call("call_deferred", {&inspect, &shown});
  }
}

}  // namespace beset::godot
