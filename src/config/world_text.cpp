// The world file as a whole, and its [world] section.
#include "api/boundary.h"
#include "api/making.h"
#include "api/settings.h"
#include "config/merge.h"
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
                    "ticks_per_frame", "route_budget", "nose", "up", "floor_gap"});
  def.dimensions = world["dimensions"].count(table::dimensions, def.dimensions);
  def.plane =
      static_cast<beset_plane>(world["plane"].choice({"xy", "xz"}, static_cast<size_t>(def.plane)));
  def.tick_rate = world["tick_rate"].number(table::tick_rate, def.tick_rate);
  def.seed = world["seed"].natural(def.seed);
  def.capacity = world["capacity"].count(table::capacity, def.capacity);
  def.ticks_per_frame = world["ticks_per_frame"].count(table::ticks_per_frame, def.ticks_per_frame);
  def.route_budget = world["route_budget"].count(table::route_budget, def.route_budget);
  def.floor_gap = world["floor_gap"].number(table::floor_gap, def.floor_gap);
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

// With a `running` world, the result is a draft for it.
OwnedWorld read_world(const Entry& root, beset_world_def def, const World* running) {
  // Ahead of the keys, since a later format may have ones that this version does not know.
  if (root["format"]) {
    read_format(root);
  }
  // The last six belong to the beset command.
  root.allow_keys({"format", "world", "wall", "ground", "enemy", "wave", "level", "obstacle",
                   "spawn", "target", "run", "expect"});
  read_format(root);
  read_settings(root["world"], def);
  OwnedWorld world;
  const auto make = [&](beset_error* error) -> beset_status {
    if (running == nullptr) {
      return make_world(&def, nullptr, world, error);
    }
    if (def.dimensions != running->settings.dimensions || def.plane != running->settings.plane) {
      return BESET_FAIL(error, BESET_UNSUPPORTED,
                        "a running world's dimensions and plane cannot change");
    }
    BESET_TRY(make_world(&def, running, world, error));
    // Both then number the kinds of target alike.
    return world->targets.kind_names.assign(running->targets.kind_names) ? BESET_OK
                                                                         : out_of_memory(error);
  };
  if (root["world"].attempt(make)) {
    for (const Entry& wall : root["wall"].one_or_more()) {
      read_wall(wall, world.get());
    }
    for (const Entry& ground : root["ground"].one_or_more()) {
      read_ground(ground, world.get());
    }
    for (const Entry& kind : root["enemy"].members()) {
      read_kind(kind, world.get());
    }
    read_waves(root["wave"], world.get());
  }
  return world;
}

bool looks_like_a_path(std::string_view text) {
  constexpr size_t longest_path = 4096;
  return text.size() <= longest_path && text.find_first_of("\n\r=#") == std::string_view::npos &&
         !text.starts_with('[') && text.find_first_of("./\\") != std::string_view::npos;
}

beset_status read_text(std::string_view text, const char* name, const beset_world_def& def,
                       const World* running, OwnedWorld& world, beset_error* error) {
  Reading reading{name != nullptr ? name : "world"};
  if (looks_like_a_path(text)) {
    return refuse_text(reading.name, {},
                       "this looks like a file's path; read the file, and pass the text in it",
                       error);
  }
  Value root;
  BESET_TRY(parse_toml(text, reading.name, root, error));
  world = read_world(Entry(reading, root), def, running);
  if (reading.failed() && error != nullptr) {
    *error = reading.error;
  }
  return reading.error.status;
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
  OwnedWorld made;
  BESET_TRY(read_text({text, length}, name, settings, nullptr, made, error));
  *world = made.release();
  return BESET_OK;
}

beset_status beset_world_reload(beset_world* world, const char* text, size_t length,
                                const char* name, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(text);
  const DefaultFloatMode mode;
  beset_world_def settings = world->settings;
  // The draft holds no enemies, and bounds that it inherited would be shifted twice.
  settings.capacity = 1;
  settings.has_bounds = 0;
  OwnedWorld draft;
  BESET_TRY(read_text({text, length}, name, settings, world, draft, error));
  return merge(*draft, *world, error);
}
