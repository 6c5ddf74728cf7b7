#include "core/level/markers.h"

#include <iterator>
#include <set>

#include "core/editing/toml_writer.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

bool is_called(const LevelMarker& marker, const std::string& name) {
  return internal::same_name(marker.name, name) || internal::same_name(marker.type, name);
}

std::vector<Box> boxes_named(const std::vector<std::string>& names,
                             const std::vector<LevelMarker>& markers, const Scenario& scenario,
                             Place place) {
  for (const std::string& name : names) {
    if (markers.empty()) {
      refuse(scenario.name, place,
             fmt::format("the marker \"{}\" needs a [level] that has markers", name));
    }
    if (std::ranges::none_of(markers,
                             [&](const LevelMarker& any) { return is_called(any, name); })) {
      std::set<std::string> known;
      std::ranges::transform(markers, std::inserter(known, known.end()), &LevelMarker::name);
      uint32_t index = 0;
      beset_error error;
      internal::find_name("marker", name, known, &index, &error);
      refuse(scenario.name, place, error.message);
    }
  }
  std::vector<Box> boxes;
  for (const LevelMarker& marker : markers) {
    if (std::ranges::any_of(names,
                            [&](const std::string& name) { return is_called(marker, name); })) {
      boxes.push_back(marker.box);
    }
  }
  return boxes;
}

// The count is shared out. Several at one marker fill its box, or as much round it as they need.
std::vector<SpawnSpec> spawns_at(const SpawnSpec& spec, const std::vector<Box>& boxes,
                                 float radius) {
  const auto places = static_cast<uint32_t>(boxes.size());
  const uint32_t total = spec.has_count ? spec.count : places;
  std::vector<SpawnSpec> spawns;
  for (uint32_t index = 0; index < std::min(places, total); ++index) {
    SpawnSpec& spawn = spawns.emplace_back(spec);
    spawn.count = total / places + (index < total % places ? 1 : 0);
    const Vec middle = boxes[index].middle();
    if (spawn.count == 1) {
      spawn.at = {middle};
    } else {
      const float half = 1.4F * radius * std::sqrt(static_cast<float>(spawn.count));
      spawn.region = Region{boxes[index].joined(Box{middle, middle}.widened(half))};
    }
  }
  return spawns;
}

Box nearest_zone(const SpawnSpec& spawn, const std::vector<Box>& zones) {
  const Vec place = spawn.at.empty() ? spawn.region.value_or(Region{}).box.middle() : spawn.at[0];
  return std::ranges::min(zones, {}, [&](const Box& zone) {
    return std::pair(zone.squared_distance_to(place), length_squared(zone.middle() - place));
  });
}

}  // namespace

LevelInfo info_of(const beset_level* level) {
  LevelInfo info;
  require(Status::of(beset_level_get, level, &info));
  return info;
}

float default_radius_in(const beset_level* level) { return info_of(level).tile_width * 0.3F; }

std::vector<LevelMarker> markers_of(const beset_level* level) {
  std::vector<LevelMarker> markers;
  const uint32_t count = level != nullptr ? info_of(level).marker_count : 0;
  for (uint32_t index = 0; index < count; ++index) {
    Def<beset_marker, beset_marker_init> marker;
    require(Status::of(beset_level_get_marker, level, index, BESET_PLANE_XY, &marker));
    markers.push_back({marker.name,
                       marker.type,
                       marker.role,
                       {internal::as_given(marker.box_min), internal::as_given(marker.box_max)}});
  }
  return markers;
}

std::vector<Vec> places_of(const std::vector<LevelMarker>& markers, beset_marker_role role) {
  std::vector<Vec> places;
  for (const LevelMarker& marker : markers) {
    if (marker.role == role) {
      places.push_back(marker.box.middle());
    }
  }
  return places;
}

std::vector<std::string> changes_for_markers(const Scenario& scenario, const beset_level* level) {
  const std::vector<LevelMarker> markers = markers_of(level);
  const auto is_marked = [&](const std::string& name) {
    return std::ranges::any_of(markers,
                               [&](const LevelMarker& any) { return is_called(any, name); });
  };
  const World world = scenario.empty_world();
  std::vector<std::string> spawns;
  std::set<std::string> targets;
  for (Kind kind = 0; kind < world.kind_count(); ++kind) {
    const KindDef def = kind_of(world, kind);
    if (is_marked(def.name)) {
      spawns.push_back(fmt::format("{{ enemy = {0}, marker = {0} }}", toml_string(def.name)));
    }
    for (const std::string& prey : hunted_kinds_of(world, kind)) {
      const bool is_player = internal::same_name(prey, "player");
      for (const LevelMarker& marker : markers) {
        if (is_called(marker, prey) || (is_player && marker.role == BESET_MARKER_PLAYER)) {
          targets.insert(fmt::format("{{ kind = {}, marker = {}, radius = {}, solid = {} }}",
                                     toml_string(prey), toml_string(marker.name),
                                     default_radius_in(level), is_player));
        }
      }
    }
  }
  std::vector<std::string> changes;
  if (scenario.spawns.empty() && !spawns.empty()) {
    changes.push_back(fmt::format("spawn=[{}]", fmt::join(spawns, ", ")));
  }
  if (scenario.targets.empty() && !targets.empty()) {
    changes.push_back(fmt::format("target=[{}]", fmt::join(targets, ", ")));
  }
  return changes;
}

void place_at_markers(Scenario& scenario, const beset_level* level) {
  const std::vector<LevelMarker> markers = markers_of(level);
  const World world = markers.empty() ? World() : scenario.empty_world();
  for (const SpawnSpec& spec : std::exchange(scenario.spawns, {})) {
    const std::vector<Box> places = boxes_named(spec.markers, markers, scenario, spec.place);
    const std::vector<Box> zones = boxes_named(spec.zone_markers, markers, scenario, spec.place);
    for (SpawnSpec& spawn : places.empty()
                                ? std::vector{spec}
                                : spawns_at(spec, places, kind_of(world, spec.kind).radius)) {
      spawn.zone = zones.empty() ? spawn.zone : nearest_zone(spawn, zones);
      scenario.spawns.push_back(std::move(spawn));
    }
  }
  for (const TargetSpec& spec : std::exchange(scenario.targets, {})) {
    const std::vector<Box> places = boxes_named(spec.markers, markers, scenario, spec.place);
    for (const Box& place : places.empty() ? std::vector{Box{spec.at, spec.at}} : places) {
      scenario.targets.emplace_back(spec).at = place.middle();
    }
  }
  scenario.fit_capacity();
}

}  // namespace beset::lab
