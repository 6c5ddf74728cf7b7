#include "core/level/default_horde.h"

#include <set>

#include "core/editing/toml_writer.h"
#include "core/level/reachability.h"
#include "core/level/walkable_area.h"
#include "core/lists.h"
#include "core/surface/level_surface.h"

namespace beset::lab {

namespace {

constexpr uint32_t count_at_a_spawner = 10;
constexpr uint32_t count_in_a_zone = 3;
constexpr size_t most_regions_tried = 8;
// In radii, so that an enemy does not start on the player.
constexpr float head_start = 10;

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

// Near the middle of a region, but away from the enemies if there is room.
Vec place_among(const std::vector<Vec>& region, const std::vector<Vec>& enemies, float radius) {
  const Box whole = box_around(region);
  const auto badness = [&](Vec place) {
    float room = head_start * radius;
    for (const Vec enemy : enemies) {
      room = std::min(room, length(enemy - place));
    }
    return std::pair(-room, length(place - whole.middle()));
  };
  return std::ranges::min(region, {}, badness);
}

// For a level with no player's marker: `usual`, unless more enemies can reach another region.
std::optional<Vec> place_for_player(const beset_level* level, const WalkableArea& floor,
                                    std::optional<Vec> usual, const std::vector<Vec>& enemies) {
  const auto cut_off_from = [&](Vec place) {
    return starts_cut_off(level, {floor.radius(), enemies, {place}});
  };
  std::optional<Vec> best = usual;
  std::vector<Vec> untried = usual ? cut_off_from(*usual) : enemies;
  size_t fewest = untried.size();
  for (size_t tries = 0; tries < most_regions_tried && !untried.empty(); ++tries) {
    const std::vector<Vec> region = floor.reachable_from(untried.back());
    untried.pop_back();
    if (region.empty()) {
      continue;
    }
    const Vec place = place_among(region, enemies, floor.radius());
    const std::vector<Vec> cut_off = cut_off_from(place);
    if (cut_off.size() < fewest) {
      fewest = cut_off.size();
      best = place;
    }
    std::erase_if(untried, [&](Vec enemy) { return std::ranges::count(cut_off, enemy) == 0; });
  }
  return best;
}

// People. With no places given, the player gets an open one, and they start wherever they can
// reach it from.
std::vector<std::string> horde_for_surface(const LevelSurface& surface) {
  constexpr double area_each = 8;
  const long count = std::lround(std::clamp(surface.info().connected_area / area_each, 1.0, 200.0));
  // A .surface file has these two of its own.
  return {fmt::format("level.up='{}'", surface.info().z_up != 0 ? 'z' : 'y'),
          fmt::format("level.headroom={}", surface.def().headroom),
          "enemy={ grunt = { radius = 0.3, speed = 3, steer = ['encircle'] } }",
          "enemy.grunt.links=['drop', 'jump', 'climb']",
          fmt::format("spawn=[{{ enemy = 'grunt', count = {} }}]", count),
          "target={ radius = 0.3, speed = 4.2 }"};
}

}  // namespace

std::vector<std::string> changes_for_default_horde(const beset_level* level,
                                                   const std::string& name) {
  if (info_of(level).dimensions == 3) {
    return horde_for_surface(LevelSurface(level));
  }
  const std::vector<LevelMarker> markers = markers_of(level);
  const auto with_role = [&](beset_marker_role role, bool spawners) {
    return marked(markers, [&](const LevelMarker& any) {
      return any.role == role && (role != BESET_MARKER_SPAWN || is_spawner(any) == spawners);
    });
  };
  const Marked players = with_role(BESET_MARKER_PLAYER, false);
  const World world = world_of(level);
  const WalkableArea floor(world, info_of(level).tile_width / 2);
  const std::vector<Vec> places =
      players.count > 0 ? floor.reachable_from(players.first) : floor.largest();
  const float radius = floor.radius();
  const std::string body = fmt::format("radius = {}, speed = {:.6g}", radius, 10 * radius);
  std::vector<std::string> kinds{fmt::format("grunt = {{ {}, steer = ['encircle'] }}", body)};
  std::vector<std::string> spawns;
  for (const bool spawners : {false, true}) {
    if (const Marked found = with_role(BESET_MARKER_SPAWN, spawners); found.count > 0) {
      spawns.push_back(fmt::format("{{ enemy = 'grunt', marker = [{}], count = {} }}",
                                   fmt::join(found.names, ", "),
                                   found.count * (spawners ? count_at_a_spawner : 1)));
    }
  }
  std::optional<Vec> player = places.empty() ? std::nullopt : std::optional(places[0]);
  if (players.count == 0) {
    player =
        place_for_player(level, floor, player,
                         even_sample(places_of(markers, BESET_MARKER_SPAWN), most_places_tried));
  }
  if (!player && (spawns.empty() || players.count == 0)) {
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
                                : "at = " + toml_point(player.value_or(Vec{}), 2);
  return {fmt::format("enemy={{ {} }}", fmt::join(kinds, ", ")),
          fmt::format("spawn=[{}]", fmt::join(spawns, ", ")),
          fmt::format("target={{ {}, radius = {}, speed = {:.6g} }}", start, radius, 14 * radius)};
}

}  // namespace beset::lab
