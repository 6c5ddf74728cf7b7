#include "core/usual_horde.h"

#include <set>

#include "core/floor.h"
#include "core/toml_writer.h"

namespace beset::lab {

namespace {

constexpr uint32_t count_at_a_spawner = 10;
constexpr uint32_t count_in_a_zone = 3;

World world_of(const beset_level* level) {
  WorldDef settings;
  settings.capacity = 1;
  World world;
  require(world.create(settings));
  require(Status::of(beset_level_apply, level, world.handle()));
  return world;
}

struct Marked {
  std::set<std::string> names;  // as TOML
  uint32_t count = 0;
  Vec first;
};

template <class Test>
Marked marked(const std::vector<LevelMarker>& markers, Test test) {
  Marked found;
  for (const LevelMarker& marker : markers) {
    if (test(marker)) {
      found.names.insert(toml_string(marker.name));
      found.first = found.count++ == 0 ? marker.box.middle() : found.first;
    }
  }
  return found;
}

bool is_spawner(const LevelMarker& marker) {
  const std::string words = marker.name + marker.type;
  return !std::ranges::search(words, std::string_view("spawn"), [](char a, char b) {
            return (a | ' ') == b;
          }).empty();
}

}  // namespace

std::vector<std::string> changes_for_usual_horde(const beset_level* level,
                                                 const std::string& name) {
  const std::vector<LevelMarker> markers = markers_of(level);
  const auto with_role = [&](beset_marker_role role, bool spawners) {
    return marked(markers, [&](const LevelMarker& any) {
      return any.role == role && (role != BESET_MARKER_SPAWN || is_spawner(any) == spawners);
    });
  };
  const Marked players = with_role(BESET_MARKER_PLAYER, false);
  const World world = world_of(level);
  const Floor floor(world, info_of(level).tile_width / 2);
  const std::vector<Vec> places = players.count > 0 ? floor.round(players.first) : floor.largest();
  const float radius = floor.radius();
  const std::string body = fmt::format("radius = {}, speed = {}", radius, 10 * radius);
  std::vector<std::string> kinds{fmt::format("grunt = {{ {}, steer = ['encircle'] }}", body)};
  std::vector<std::string> spawns;
  for (const bool spawners : {false, true}) {
    if (const Marked found = with_role(BESET_MARKER_SPAWN, spawners); found.count > 0) {
      spawns.push_back(fmt::format("{{ enemy = 'grunt', marker = [{}], count = {} }}",
                                   fmt::join(found.names, ", "),
                                   found.count * (spawners ? count_at_a_spawner : 1)));
    }
  }
  if (places.empty() && (spawns.empty() || players.count == 0)) {
    throw BadInput(fmt::format(
        "{}: there is no room {}for a body of radius {}; look at it with beset level --png", name,
        players.count > 0 ? "at the player's marker " : "", radius));
  }
  if (spawns.empty()) {
    spawns.push_back(fmt::format("{{ enemy = 'grunt', at = {} }}", far_places(places)));
  }
  if (const Marked zones = with_role(BESET_MARKER_ZONE, false); zones.count > 0) {
    kinds.push_back(fmt::format("guard = {{ {}, steer = ['patrol'] }}", body));
    spawns.push_back(fmt::format("{{ enemy = 'guard', marker = [{0}], zone = [{0}], count = {1} }}",
                                 fmt::join(zones.names, ", "), zones.count * count_in_a_zone));
  }
  const std::string start = players.count > 0
                                ? fmt::format("marker = [{}]", fmt::join(players.names, ", "))
                                : "at = " + toml_point(places[0], 2);
  return {fmt::format("enemy={{ {} }}", fmt::join(kinds, ", ")),
          fmt::format("spawn=[{}]", fmt::join(spawns, ", ")),
          fmt::format("target={{ {}, radius = {}, speed = {} }}", start, radius, 14 * radius)};
}

}  // namespace beset::lab
