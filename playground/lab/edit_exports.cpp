// The page's calls that give a file's text with one change.
#include <sstream>

#include "core/editing/toml_editor.h"
#include "core/editing/toml_reader.h"
#include "edits.h"
#include "page.h"

namespace beset::lab {

bool LAB_EXPORT(decoded)(const char* name) {
  return attempt([&](Page& all) { all.text = decoded(all.files.read(name), name); });
}

bool LAB_EXPORT(saved_like)(const char* name, const char* original) {
  return attempt(
      [&](Page& all) { all.text = saved_like(all.files.read(original), all.files.read(name)); });
}

bool LAB_EXPORT(world_for_level)(const char* path) {
  return attempt([&](Page& all) { all.text = world_for_level(all.files, path, all.levels); });
}

bool LAB_EXPORT(furnished)(const char* name) {
  return attempt([&](Page& all) { all.text = furnished(all.files.read(name), all.load(name)); });
}

bool LAB_EXPORT(unfurnished)(const char* name) {
  return attempt([&](Page& all) {
    const std::string text = all.files.read(name);
    const std::string bare = without_furniture(text);
    all.files.put(name, bare);
    const bool is_unedited =
        attempt([&](Page& same) { same.text = furnished(bare, same.load(name)); }) &&
        all.text == text;
    all.files.put(name, text);
    all.text = is_unedited ? bare : text;
  });
}

bool LAB_EXPORT(with_change)(const char* name, const char* change) {
  return attempt([&](Page& all) { all.text = edit_toml(all.files.read(name), name, change); });
}

bool LAB_EXPORT(with_parameter)(const char* name, Kind kind, State state, uint32_t position,
                                const char* setting) {
  return attempt([&](Page& all) {
    all.text = with_parameter(all.scenario_in(name), {kind, state}, position, setting);
  });
}

bool LAB_EXPORT(with_state_setting)(const char* name, Kind kind, State state, const char* setting) {
  return attempt([&](Page& all) {
    all.text = with_state_setting(all.scenario_in(name), {kind, state}, setting);
  });
}

bool LAB_EXPORT(with_transition)(const char* name, Kind kind, State state, uint32_t position,
                                 const char* setting) {
  return attempt([&](Page& all) {
    all.text = with_transition(all.scenario_in(name), {kind, state}, position, setting);
  });
}

bool LAB_EXPORT(with_steering)(const char* name, Kind kind, State state, const char* words,
                               const char* earlier) {
  return attempt([&](Page& all) {
    std::istringstream stream(words);
    const std::vector<std::string> names(std::istream_iterator<std::string>(stream), {});
    all.text = with_steering(all.scenario_in(name), all.scenario_in(earlier), {kind, state}, names);
  });
}

bool LAB_EXPORT(without_behaviour)(const char* name, Kind kind, State state, uint32_t position) {
  return attempt([&](Page& all) {
    all.text = without_behaviour(all.scenario_in(name), {kind, state}, position);
  });
}

bool LAB_EXPORT(with_head_count)(const char* name, const char* base, uint32_t count) {
  return attempt([&](Page& all) {
    all.text = with_head_count(all.files.read(name), all.files.read(base), all.load(base), count);
  });
}

bool LAB_EXPORT(layout)(const char* name) {
  return attempt([&](Page& all) { all.text = layout_of(all.scenario_in(name)); });
}

}  // namespace beset::lab
