// What the API says of a world, as values. Each may throw BadInput.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bad_input.h"
#include "core/scenario/space.h"

namespace beset::lab {

WorldDef settings_of(const World& world);
// Its strings are the world's.
KindDef kind_of(const World& world, Kind kind);
std::vector<std::string> kind_names_of(const World& world);
// All that `list` gives, which is a method such as World::list_walls.
template <class Item>
std::vector<Item> list_all(const World& world,
                           Status (WorldCalls::*list)(std::span<Item>, uint32_t*) const) {
  uint32_t count = 0;
  require((world.*list)({}, &count));
  std::vector<Item> items(count);
  require((world.*list)(items, &count));
  return items;
}
// Every hit of a query. `ask` takes its def and a pointer to the count.
template <class Ask>
std::vector<Hit> all_hits(Ask ask) {
  QueryDef def;
  uint32_t count = 0;
  require(ask(def, &count));
  std::vector<Hit> hits(count);
  def.hits = hits.data();
  def.capacity = count;
  if (count > 0) {
    require(ask(def, &count));
  }
  return hits;
}
inline std::vector<WaveDef> waves_of(const World& world) {
  return list_all(world, &World::get_waves);
}
// Nothing if it has none. Its name and its curve are the world's.
std::optional<DirectorDef> director_of(const World& world);
inline std::vector<Obstacle> obstacles_of(const World& world) {
  return list_all(world, &World::list_obstacles);
}
std::vector<LinkDef> links_of(const World& world);
// Whether a body there is clear of the walls and obstacles, and within the bounds.
bool body_fits(const World& world, Vec3 place, float radius);
// How far a shot gets along a unit vector, up to `longest`. See-through walls do not stop it.
float clear_shot(const World& world, const beset_world_def& settings, internal::Vec from,
                 internal::Vec direction, float longest);

struct NamedPath {
  std::string name;
  std::vector<internal::Vec> points;
};
std::vector<NamedPath> paths_of(const World& world);

std::vector<std::string> steering_of(const World& world, Kind kind, State state);

bool contains_name(const std::vector<std::string>& names, std::string_view name);

}  // namespace beset::lab
