#include <filesystem>

#include "core/editing/changes.h"
#include "core/level/default_horde.h"
#include "core/level/reachability.h"
#include "core/level/walkable_area.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"
#include "document.h"
#include "edits.h"

namespace beset::lab {

namespace {

constexpr std::string_view furniture_heading =
    "\n# For the playground and the beset command. A game passes over these.\n";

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

// Each is the lines that say where, or how many.
struct Places {
  std::string player;
  std::string horde;
};

Places places_in(const ScenarioFile& file, float radius) {
  const Scenario& scenario = file.scenario;
  if (scenario.space.on_surface) {
    return {"", "count = 30\n"};
  }
  const bool has_flat_level = file.level && scenario.settings.dimensions == 2;
  const World world = has_flat_level ? world_of(file.level.get()) : scenario.empty_world();
  const WorldDef settings = settings_of(world);
  if (settings.dimensions == 3 || settings.has_bounds == 0) {
    const std::string at = toml_point(free_place(world, settings, radius), settings.dimensions);
    return {fmt::format("at = {}\n", at),
            fmt::format("count = 30\nball = {{ center = {}, radius = {} }}\n", at, 40 * radius)};
  }
  const WalkableArea area(world, radius / 0.6F);
  const std::vector<Vec> floor =
      scenario.targets.empty() ? area.largest() : area.reachable_from(scenario.targets[0].at);
  if (floor.empty()) {
    throw BadInput(
        fmt::format("{}: there is no room for a body of radius {}", scenario.name, radius));
  }
  return {fmt::format("at = {}\n", toml_point(floor[0], 2)),
          fmt::format("at = {}\n", far_places(floor))};
}

// The sections to add, as text. A file that has its own of one sort gets none of that sort.
struct Furniture {
  std::string kinds;
  std::string spawns;
  std::string targets;
  bool is_usual = false;
};

std::string section_of(const std::string& header, const Value& table) {
  std::string text = header + '\n';
  for (const Value& item : table.items) {
    text += fmt::format("{} = {}\n", toml_key(item.key), toml_of(item));
  }
  return text;
}

// What the command plays on a level that is run alone, if the file has its kinds or none.
std::optional<Furniture> usual_furniture(const ScenarioFile& file, const World& world) {
  if (!file.level || file.scenario.settings.dimensions != 2 ||
      (world.kind_count() > 0 && std::string_view(kind_of(world, 0).name) != "grunt")) {
    return std::nullopt;
  }
  Value root;
  for (const std::string& change : changes_for_default_horde(file.level.get(), file.paths.at(1))) {
    apply_change(root, change);
  }
  const std::vector<Value>& kinds = member_of(&root, "enemy")->items;
  if (world.kind_count() > 0 && world.kind_count() != kinds.size()) {
    return std::nullopt;
  }
  Furniture furniture;
  furniture.is_usual = true;
  for (Kind kind = 0; kind < kinds.size(); ++kind) {
    if (world.kind_count() == 0) {
      furniture.kinds += '\n' + section_of(fmt::format("[enemy.{}]", kinds[kind].key), kinds[kind]);
    } else if (kinds[kind].key != kind_of(world, kind).name) {
      return std::nullopt;
    }
  }
  for (const Value& spawn : entries_of(member_of(&root, "spawn"))) {
    furniture.spawns += section_of("[[spawn]]", spawn) + '\n';
  }
  furniture.targets = section_of("[[target]]", *member_of(&root, "target"));
  return furniture;
}

Furniture furniture_for(const ScenarioFile& file) {
  const Scenario& scenario = file.scenario;
  const World world = scenario.empty_world();
  if (const std::optional<Furniture> usual = usual_furniture(file, world)) {
    return *usual;
  }
  Furniture furniture;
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
    furniture.kinds =
        fmt::format("\n[enemy.grunt]\nradius = {:.3g}\nspeed = {:.3g}\nsteer = [\"{}\"]\n", radius,
                    speed, scenario.settings.dimensions == 2 ? "encircle" : "surround");
    kinds.emplace_back("grunt");
  }
  const Places places = places_in(file, radius);
  for (const std::string& kind : kinds) {
    furniture.spawns += fmt::format("[[spawn]]\nenemy = {}\n{}\n", toml_string(kind), places.horde);
  }
  furniture.targets = fmt::format("[[target]]\n{}radius = {:.4g}\nspeed = {:.4g}\n", places.player,
                                  radius, 1.4F * speed);
  return furniture;
}

}  // namespace

std::string world_for_level(const FileSource& files, const std::string& path, LevelCache& cache) {
  std::string text = fmt::format("format = 1\n\n[level]\nfile = {}\n", toml_string(path));
  // A .surface file has these two of its own.
  if (internal::same_name(std::filesystem::path(path).extension().string(), ".surface")) {
    std::vector<std::string> named;
    const SharedLevel level = cache.load(files.read(path), path, {path, 1, {}}, files, named);
    const LevelSurface surface(level.get());
    text += fmt::format("up = \"{}\"\nheadroom = {}\n", surface.info().z_up != 0 ? 'z' : 'y',
                        surface.def().headroom);
  }
  return text;
}

std::string furnished(const std::string& bytes, const ScenarioFile& file) {
  const Scenario& scenario = file.scenario;
  std::string text = decoded(bytes, scenario.name);
  const bool lacks_horde = scenario.spawns.empty() && scenario.wave_count == 0;
  if (!lacks_horde && !scenario.targets.empty()) {
    return text;
  }
  const Furniture furniture = furniture_for(file);
  // The level's markers imply a player once the file has kinds, but the usual one has a speed too.
  const bool lacks_player = furniture.is_usual ? read_scenario(bytes, scenario.name).targets.empty()
                                               : scenario.targets.empty();
  return text.append(furniture.kinds)
      .append(furniture_heading)
      .append(lacks_horde ? furniture.spawns : "")
      .append(lacks_player ? furniture.targets : "");
}

std::string without_furniture(const std::string& text) {
  return text.substr(0, text.find(furniture_heading));
}

}  // namespace beset::lab
