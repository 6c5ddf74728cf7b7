// Small Tiled maps, written in a test.
#pragma once

#include <fmt/format.h>

#include <string>

namespace beset::test {

// 40 by 30 tiles of one pixel. Tile 1 is plain, unless `tiles` says otherwise.
inline std::string pixel_map(const std::string& layers, const std::string& tiles = "") {
  return fmt::format(
      "<map orientation='orthogonal' width='40' height='30' tilewidth='1' tileheight='1'>"
      "<tileset firstgid='1' tilewidth='1' tileheight='1'>{}</tileset>{}</map>",
      tiles, layers);
}

inline std::string pixel_map_in_json(const std::string& object) {
  return R"({"type": "map", "orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 1,
    "tileheight": 1, "layers": [{"type": "objectgroup", "name": "things", "objects": [
)" + object +
         "]}]}";
}

inline std::string objects_on(const char* layer, const std::string& inside) {
  return fmt::format("<objectgroup name='{}'>{}</objectgroup>", layer, inside);
}

// Its first row starts with these four cells.
inline std::string cells_on(const char* layer, const char* cells) {
  return fmt::format("<layer name='{}' width='4' height='1'><data encoding='csv'>{}</data></layer>",
                     layer, cells);
}

inline std::string with_property(const std::string& attributes, const std::string& members = "") {
  return fmt::format("<properties><property {}>{}</property></properties>", attributes, members);
}

// One tile of wall, so that a level is never refused for having none.
inline const std::string far_wall =
    objects_on("far", "<object name='wall' x='39' y='29' width='1' height='1'/>");

}  // namespace beset::test
