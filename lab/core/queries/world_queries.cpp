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

std::vector<std::string> hunted_kinds_of(const World& world, Kind kind) {
  std::array<Hunt, internal::limits::hunts_per_kind> hunts{};
  uint32_t count = 0;
  require(world.get_hunts(kind, hunts, &count));
  std::vector<std::string> names;
  std::ranges::transform(std::span(hunts).first(count), std::back_inserter(names), &Hunt::kind);
  return names;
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
