#include "core/editing/toml_reader.h"
#include "core/editing/toml_writer.h"
#include "core/level/walkable_area.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"
#include "edits.h"

namespace beset::lab {

namespace {

// For a level with no kinds: what passes a gap of one tile, or with no tiles, suits its size.
float usual_radius(const World& world, const Box& bounds) {
  float radius = std::max(length(bounds.high - bounds.low) / 400, 0.3F);
  for (const WallShape& wall : shapes_of(world)) {
    radius = wall.def.shape == BESET_SHAPE_TILES ? 0.3F * wall.def.tile_size : radius;
  }
  return radius;
}

// The middle, or the first place beside it that is clear of the walls.
Vec free_place(const World& world, const beset_world_def& settings, float radius) {
  Vec place = bounds_of(settings).value_or(Box{}).middle();
  for (int step = 0; step < 1000 && !body_fits(world, to_outer(settings, place), radius); ++step) {
    place.x += 2 * radius;
  }
  return place;
}

struct Places {
  std::string player;
  std::string horde;  // a spawn's keys
};

Places places_in(const World& world, const Scenario& scenario, float radius) {
  if (scenario.settings.dimensions == 3 || scenario.settings.has_bounds == 0) {
    const Vec middle = free_place(world, scenario.settings, radius);
    const std::string at = toml_point(middle, scenario.settings.dimensions);
    return {at, fmt::format("count = 30\nball = {{ center = {}, radius = {} }}", at, 40 * radius)};
  }
  const std::vector<Vec> floor = WalkableArea(world, radius / 0.6F).largest();
  if (floor.empty()) {
    throw BadInput(
        fmt::format("{}: there is no room for a body of radius {}", scenario.name, radius));
  }
  return {toml_point(floor[0], 2), "at = " + far_places(floor)};
}

}  // namespace

std::string furnished(const Scenario& scenario) {
  std::string text = decoded(scenario.world_text, scenario.name);
  const bool lacks_horde = scenario.spawns.empty() && scenario.wave_count == 0;
  if (scenario.level || (!lacks_horde && !scenario.targets.empty())) {
    return text;
  }
  const World world = scenario.empty_world();
  std::vector<std::string> kinds;
  float radius = 0;
  float speed = 0;
  for (Kind kind = 0; kind < world.kind_count(); ++kind) {
    const KindDef def = kind_of(world, kind);
    kinds.emplace_back(def.name);
    radius = kind == 0 ? def.radius : std::min(radius, def.radius);
    speed = std::max(speed, def.speed);
  }
  if (kinds.empty()) {
    radius = usual_radius(world, bounds_of(scenario.settings).value_or(Box{}));
    speed = 10 * radius;
    text += fmt::format("\n[enemy.grunt]\nradius = {:.3g}\nspeed = {:.3g}\nsteer = [\"{}\"]\n",
                        radius, speed, scenario.settings.dimensions == 2 ? "encircle" : "surround");
    kinds.emplace_back("grunt");
  }
  const Places places = places_in(world, scenario, radius);
  text += "\n# For the playground and the beset command. A game passes over these.\n";
  for (const std::string& kind : lacks_horde ? kinds : std::vector<std::string>()) {
    text += fmt::format("[[spawn]]\nenemy = {}\n{}\n\n", toml_string(kind), places.horde);
  }
  if (scenario.targets.empty()) {
    text += fmt::format("[[target]]\nat = {}\nradius = {:.4g}\nspeed = {:.4g}\n", places.player,
                        radius, 1.4F * speed);
  }
  return text;
}

}  // namespace beset::lab
