#include "core/queries/world_queries.h"

#include <algorithm>

namespace beset::lab {

WorldDef settings_of(const World& world) {
  WorldDef settings;
  require(world.get(settings));
  return settings;
}

KindDef kind_of(const World& world, Kind kind) {
  KindDef def;
  require(world.get_kind(kind, def));
  return def;
}

std::vector<std::string> kind_names_of(const World& world) {
  std::vector<std::string> names(world.kind_count());
  for (Kind kind = 0; kind < names.size(); ++kind) {
    names[kind] = kind_of(world, kind).name;
  }
  return names;
}

std::optional<DirectorDef> director_of(const World& world) {
  DirectorDef def;
  require(world.get_director(def));
  return def.active != 0 ? std::optional(def) : std::nullopt;
}

std::vector<LinkDef> links_of(const World& world) {
  std::vector<LinkDef> links;
  for (const Link link : list_all(world, &World::list_links)) {
    require(world.get_link(link, links.emplace_back()));
  }
  return links;
}

bool body_fits(const World& world, Vec3 place, float radius) {
  float room = 0;
  require(world.wall_distances({&place, 1}, radius, &room));
  return room >= radius;
}

float clear_shot(const World& world, const beset_world_def& settings, internal::Vec from,
                 internal::Vec direction, float longest) {
  Hit wall{};
  QueryDef def;
  def.layers = 0;
  def.wall_layers = BESET_ALL_LAYERS;
  def.hits = &wall;
  def.most = def.capacity = 1;
  const Sweep line{to_api(settings, from), to_api(settings, from + direction * longest), 0};
  uint32_t count = 0;
  require(world.query(def, std::span(&line, 1), &count));
  return count > 0 ? std::min(wall.distance, longest) : longest;
}

std::vector<NamedPath> paths_of(const World& world) {
  const WorldDef settings = settings_of(world);
  std::vector<NamedPath> paths;
  for (beset_path path = 0; path < world.path_count(); ++path) {
    PathInfo info;
    require(world.get_path(path, info));
    NamedPath& own = paths.emplace_back(NamedPath{info.name != nullptr ? info.name : "", {}});
    for (const Vec3& point : std::span(info.points, info.point_count)) {
      own.points.push_back(to_lab(settings, point));
    }
  }
  return paths;
}

std::vector<std::string> steering_of(const World& world, Kind kind, State state) {
  std::array<const char*, internal::limits::behaviours_per_state> names{};
  uint32_t count = 0;
  require(world.get_steering(kind, state, names, &count));
  return {names.begin(), names.begin() + count};
}

bool contains_name(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::any_of(
      names, [&](const std::string& own) { return internal::same_name(own, name); });
}

}  // namespace beset::lab
