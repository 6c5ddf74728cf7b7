// Telling a Tiled map from an LDtk project, and from the files that go with them.
#include <utility>

#include "import.h"
#include "level.h"
#include "wording.h"

namespace beset::internal {

namespace {

void refuse_tiled_world(const Item& world) {
  std::vector<std::string> maps;
  for (const Item& map : world["maps"].items()) {
    maps.emplace_back(map["fileName"].text());
  }
  world.refuse("this is a Tiled world, not a map; open one of its maps" +
                   (maps.empty() ? "" : ": " + joined_by(maps, ", ")),
               BESET_UNSUPPORTED);
}

}  // namespace

beset_status read_drawn_level(std::string text, const beset_level_def& def, beset_level& level,
                              beset_error* error) {
  Import import(def);
  const Item root = import.parse(def.name, std::move(text));
  const std::string_view type = root.is_xml() ? root.key() : root["type"].text();
  if (same_name(type, "map") || (type.empty() && root["orientation"])) {
    read_tiled(root, level);
  } else if (root["defs"]) {
    read_ldtk(root, level);
  } else if (root["layerInstances"]) {
    root.refuse(
        "this is one level of an LDtk project; open the project's .ldtk file, and name the level",
        BESET_UNSUPPORTED);
  } else if (same_name(type, "tileset") || same_name(type, "template") || root["tilecount"]) {
    root.refuse("this is a Tiled " + std::string(type.empty() ? "tileset" : type) +
                    ", not a map; open a map that uses it",
                BESET_UNSUPPORTED);
  } else if (same_name(type, "world") || root["maps"] || root["patterns"]) {
    refuse_tiled_world(root);
  } else {
    root.refuse("this is not a Tiled map or an LDtk project");
  }
  if (import.failed() && error != nullptr) {
    *error = import.error;
  }
  return import.error.status;
}

}  // namespace beset::internal
