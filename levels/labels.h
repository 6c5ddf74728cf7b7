// What a level's editor says of one of its parts.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/names.h"
#include "vocabulary.h"

namespace beset::internal {

// What a layer, a tile, an object or an IntGrid value is labelled with.
struct Labels {
  [[nodiscard]] beset_marker_role role() const {
    const beset_marker_role by_type = role_named(type);
    return by_type != BESET_MARKER_OTHER ? by_type : role_named(name);
  }

  std::string name = {};
  std::string type = {};
  std::map<std::string, std::optional<bool>> properties = {};  // empty if neither true nor false
  std::string number = {};                                     // of a value
  std::map<std::string, double> amounts = {};                  // the properties that are numbers
};

enum class Thing : uint8_t { object, tile_object, value, tile, shaped_tile };

inline bool is_an_object(Thing thing) {
  return thing == Thing::object || thing == Thing::tile_object;
}

inline std::vector<std::string> list_of(beset_names names) {
  return {names.first, names.first + names.count};
}

inline bool is_listed(const std::vector<std::string>& names, std::string_view name) {
  return !name.empty() &&
         std::ranges::any_of(names, [&](const std::string& any) { return same_name(any, name); });
}

}  // namespace beset::internal
