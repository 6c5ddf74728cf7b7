// [level]
#include "common/ranges.h"
#include "core/scenario/section_readers.h"

namespace beset::lab {
namespace {

using internal::Entry;
using internal::Parameter;
namespace limits = internal::limits;

// The level's reader knows each number's own range.
BakeSpec read_bake(const Entry& level) {
  BakeSpec bake{level["up"].choice({"y", "z"}, 0) == 1, level["navmesh"].flag(false),
                name_of(level["node"])};
  for (const BakeNumber& number : bake_numbers) {
    if (const Entry entry = level[number.name]) {
      bake.*number.given =
          entry.number(Parameter{number.name, 0, 0, limits::largest_length, number.meaning});
    }
  }
  return bake;
}

std::vector<LevelGround> read_level_ground(const Entry& list) {
  constexpr Parameter speed{"speed", 1, 0.05F, 1, "the share of its speed that a body keeps"};
  constexpr Parameter cost{"cost", 1, 1, 20, "to a route"};
  constexpr Parameter damage{"damage", 1, -1e9F, 1e9F, "of a second in a hazard"};
  std::vector<LevelGround> ground;
  for (const Entry& entry : list.one_or_more()) {
    entry.allow_keys({"name", "speed", "cost", "hazard", "damage"});
    ground.push_back({name_of(entry.required("name")), entry["speed"].number(speed),
                      entry["cost"].number(cost), entry["hazard"].flag(false),
                      entry["damage"].number(damage)});
  }
  return ground;
}

}  // namespace

LevelSpec read_level(const Entry& level) {
  level.allow_keys({"file",  "tile_size",   "layers",   "properties", "values",  "no_walls",
                    "level", "world",       "flip_y",   "up",         "navmesh", "node",
                    "step",  "slope",       "headroom", "radius",     "drop",    "jump",
                    "climb", "see_through", "hazards",  "paths",      "ground",  "no_ground"});
  return {level.required("file").text(),
          level["tile_size"].number(internal::tile_size),
          level["file"].place(),
          names_of(level["layers"]),
          names_of(level["properties"]),
          names_of(level["values"]),
          level["no_walls"].flag(false),
          name_of(level["level"]),
          name_of(level["world"]),
          level["flip_y"].flag(false),
          read_bake(level),
          names_of(level["see_through"]),
          names_of(level["hazards"]),
          names_of(level["paths"]),
          read_level_ground(level["ground"]),
          level["no_ground"].flag(false)};
}

}  // namespace beset::lab
