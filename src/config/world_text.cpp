// The world file as a whole, and its [world] section.
#include "api/boundary.h"
#include "api/settings.h"
#include "config/sections.h"

namespace beset::internal {
namespace {

constexpr uint64_t file_format = 1;

void read_format(const Entry& root) {
  const Entry format = root["format"];
  if (!format) {
    root.refuse("a world file starts with the line: format = 1");
  } else if (const uint64_t given = format.natural(file_format); given != file_format) {
    format.refuse("this Beset reads format 1, not format " + std::to_string(given));
  }
}

void read_settings(const Entry& world, beset_world_def& def) {
  namespace table = world_parameters;
  world.allow_keys({"dimensions", "plane", "tick_rate", "seed", "bounds", "capacity",
                    "ticks_per_frame", "route_budget", "nose", "up"});
  def.dimensions = world["dimensions"].count(table::dimensions, def.dimensions);
  def.plane =
      static_cast<beset_plane>(world["plane"].choice({"xy", "xz"}, static_cast<size_t>(def.plane)));
  def.tick_rate = world["tick_rate"].number(table::tick_rate, def.tick_rate);
  def.seed = world["seed"].natural(def.seed);
  def.capacity = world["capacity"].count(table::capacity, def.capacity);
  def.ticks_per_frame = world["ticks_per_frame"].count(table::ticks_per_frame, def.ticks_per_frame);
  def.route_budget = world["route_budget"].count(table::route_budget, def.route_budget);
  for (const auto& [key, axis] : {std::pair("nose", &def.nose), std::pair("up", &def.up)}) {
    if (world[key]) {
      const Vec given = world[key].point(3);
      *axis = {given.x, given.y, given.z};
    }
  }
  (world["up"] ? world["up"] : world["nose"]).attempt([&](beset_error* error) {
    return admit_model(def, error);
  });
  if (const Entry bounds = world["bounds"]) {
    const Box box = bounds.box(def.dimensions);
    def.has_bounds = 1;
    def.bounds_min = to_outer(def, box.low);
    def.bounds_max = to_outer(def, box.high);
    bounds.attempt([&](beset_error* error) { return admit_bounds(def, error); });
  }
}

beset_world* read_world(const Entry& root, beset_world_def def) {
  // Ahead of the keys, since a later format may have ones that this version does not know.
  if (root["format"]) {
    read_format(root);
  }
  // The last six belong to the beset command.
  root.allow_keys({"format", "world", "wall", "ground", "enemy", "level", "obstacle", "spawn",
                   "target", "run", "expect"});
  read_format(root);
  read_settings(root["world"], def);
  beset_world* world = nullptr;
  if (root["world"].attempt(
          [&](beset_error* error) { return beset_world_create(&def, &world, error); })) {
    for (const Entry& wall : root["wall"].one_or_more()) {
      read_wall(wall, world);
    }
    for (const Entry& ground : root["ground"].one_or_more()) {
      read_ground(ground, world);
    }
    for (const Entry& kind : root["enemy"].members()) {
      read_kind(kind, world);
    }
  }
  return world;
}

}  // namespace
}  // namespace beset::internal

using namespace beset::internal;

beset_status beset_world_load(const char* text, size_t length, const char* name,
                              const beset_world_def* def, beset_world** world, beset_error* error) {
  BESET_REQUIRE(world);
  *world = nullptr;
  BESET_REQUIRE(text);
  const DefaultFloatMode mode;
  beset_world_def settings;
  BESET_TRY(settings_or_defaults(def, settings, error));
  Reading reading{name != nullptr ? name : "world"};
  Value root;
  BESET_TRY(parse_toml({text, length}, reading.name, root, error));
  beset_world* made = read_world(Entry(reading, root), settings);
  if (reading.failed()) {
    beset_world_destroy(made);
    if (error != nullptr) {
      *error = reading.error;
    }
    return reading.error.status;
  }
  *world = made;
  return BESET_OK;
}
