// Reads and checks the lab's sections of a file.
#include "common/names.h"
#include "common/ranges.h"
#include "common/text/reader.h"
#include "common/text/sections.h"
#include "core/editing/changes.h"
#include "core/editing/toml_reader.h"
#include "core/editing/toml_writer.h"
#include "core/queries/world_queries.h"
#include "core/scenario/section_readers.h"

namespace beset::lab {
namespace {

using internal::Entry;
using internal::Parameter;
using internal::Value;
namespace limits = internal::limits;

constexpr Parameter spawn_count{"count", 1, 0, limits::capacity, "enemies to spawn"};
constexpr Parameter scatter{"scatter", 0, 0, limits::largest_length, "the most each is moved by"};
constexpr Parameter respawn{"respawn", 2, 0, internal::infinity, "seconds after being killed"};
constexpr Parameter first_health{"health", 0, 1e-3F, internal::infinity, "that they start with"};
constexpr Parameter seconds{"seconds", 70, 0, longest_run, "the run's length"};
constexpr Parameter warm_up{"warm_up", 10, 0, longest_run, "seconds before hits count"};
constexpr Parameter rest{"rest", 2, 0, longest_run, "the last seconds, for overlap and jitter"};
constexpr Parameter span_length{"span", 0, 0.1F, longest_run, "seconds in each figure over time"};

void read_markers(const Entry& entry, SpawnSpec& spawn, const Space& space) {
  spawn.markers = names_of(entry["marker"]);
  spawn.has_count = static_cast<bool>(entry["count"]);
  if (entry["marker"] && (entry["at"] || entry["area"] || entry["ball"])) {
    entry["marker"].refuse("a spawn has only one of marker, at, area and ball");
  }
  if (const Entry zone = entry["zone"]; zone.is(Value::Type::table)) {
    spawn.zone = space.box(zone);
  } else {
    spawn.zone_markers = names_of(zone);
  }
}

uint32_t join_group(const Entry& entry, std::vector<std::string>& groups) {
  const std::string name = name_of(entry);
  uint32_t index = 0;
  if (internal::find_name("group", name, groups, &index, nullptr) != BESET_OK) {
    index = static_cast<uint32_t>(groups.size());
    groups.push_back(name);
  }
  return index + 1;
}

std::optional<Vec> read_direction(const Entry& entry, const Space& space) {
  const Vec written = space.point(entry);
  const Vec direction = normalized_or(space.on_surface ? planar(written) : written, {});
  if (entry && direction == Vec{}) {
    entry.refuse(entry.key() + " must be a direction, not zero" +
                 (space.on_surface ? " or straight up" : ""));
  }
  return entry ? std::optional(direction) : std::nullopt;
}

SpawnSpec read_spawn(const Entry& entry, World& world, Scenario& scenario) {
  entry.allow_keys({"enemy", "count", "group", "area", "ball", "at", "layout", "scatter", "facing",
                    "up", "respawn", "marker", "zone", "health", "tags"});
  const Space& space = scenario.space;
  SpawnSpec spawn;
  spawn.place = entry.place();
  const Entry enemy = entry.required("enemy");
  const std::string name = enemy.text();
  enemy.attempt([&](beset_error* error) {
    return beset_kind_find(world.handle(), name.c_str(), &spawn.kind, error);
  });
  spawn.at = space.points(entry["at"]);
  if (entry["at"] && (entry["area"] || entry["ball"] || entry["layout"])) {
    entry["at"].refuse("a spawn has either at, or an area or a ball and its layout");
  } else if (entry["at"] && spawn.at.empty()) {
    entry["at"].refuse("at needs at least one point");
  }
  spawn.region = read_region(entry, space);
  const auto places = static_cast<uint32_t>(spawn.at.size());
  spawn.count = entry["count"].count(spawn_count, std::max(places, 1U));
  spawn.layout = static_cast<SpawnSpec::Layout>(entry["layout"].choice({"random", "grid"}, 0));
  spawn.scatter = entry["scatter"].number(scatter);
  spawn.respawn = entry["respawn"].number(respawn);
  if (const Entry given = entry["health"]; given && world.kind_count() > 0) {
    spawn.health = given.number(first_health);
    if (const float most = kind_of(world, spawn.kind).health; spawn.health > most) {
      given.refuse(fmt::format("{} has a health of {}, and cannot start with more", name, most));
    }
  }
  for (const Entry& tag : entry["tags"].one_or_more()) {
    // This world has no enemies, so it only tests the name, and the limit on tags.
    const std::string& text = spawn.tags.emplace_back(tag.text());
    tag.attempt([&](beset_error* error) {
      return beset_enemies_set_tag(world.handle(), nullptr, 0, text.c_str(), 1, error);
    });
  }
  read_markers(entry, spawn, space);
  if (entry["ball"] && spawn.layout == SpawnSpec::Layout::grid) {
    entry["layout"].refuse("a grid needs an area, not a ball");
  }
  spawn.facing = read_direction(entry["facing"], space);
  spawn.up = read_direction(entry["up"], space);
  if (spawn.up && (space.dimensions == 2 || !spawn.facing)) {
    entry["up"].refuse("up goes with facing, in a 3D world");
  }
  spawn.group = entry["group"] ? join_group(entry["group"], scenario.groups) : 0;
  return spawn;
}

void read_spawns(const Entry& root, World& world, Scenario& scenario) {
  const bool fixed = scenario.has_capacity = static_cast<bool>(root["world"]["capacity"]);
  const uint32_t most = fixed ? scenario.settings.capacity : limits::capacity;
  uint64_t total = 0;
  for (const Entry& entry : root["spawn"].one_or_more()) {
    total += scenario.spawns.emplace_back(read_spawn(entry, world, scenario)).count;
    if (total > most) {
      entry["count"].refuse("this makes " + std::to_string(total) + " enemies, and the " +
                            (fixed ? "world's capacity" : "limit") + " is " + std::to_string(most));
    }
  }
}

uint64_t most_from_waves(const World& world, float run_seconds) {
  constexpr double most = 1e6;
  const std::optional<DirectorDef> director = director_of(world);
  double total = 0;
  for (const WaveDef& wave : waves_of(world)) {
    const double span = std::max(std::min(run_seconds, wave.end) - wave.start, 0.0F);
    const double scale = director && wave.directed != 0 ? std::max(director->waves.high, 1.0F) : 1;
    const double all =
        std::ceil(wave.count * scale) * (wave.every > 0 ? std::ceil(span / wave.every) + 1 : 1);
    total += wave.cap > 0 ? std::min<double>(all, wave.cap) : all;
  }
  return static_cast<uint64_t>(std::min(total, most));
}

SignalSpec read_signal(const Entry& entry, World& world, const std::vector<std::string>& groups) {
  entry.allow_keys({"at", "signal", "group"});
  SignalSpec signal{entry.required("at").number(moment), entry.required("signal").text(), {}};
  // This world has no enemies, so sending only tests the name.
  entry["signal"].attempt([&](beset_error* error) {
    return beset_world_signal(world.handle(), signal.name.c_str(), error);
  });
  if (const Entry group = entry["group"]) {
    const std::string name = name_of(group);
    uint32_t index = 0;
    group.attempt([&](beset_error* error) {
      return internal::find_name("group", name, groups, &index, error);
    });
    signal.group = index + 1;
  }
  return signal;
}

// A later format may have other sections, so the runtime refuses that file for its format instead.
void refuse_unknown_sections(const Value& document, const std::string& name) {
  internal::Reading reading{name.c_str()};
  const Entry root(reading, document);
  if (root["format"].natural(1) == 1) {
    root.allow_keys(internal::world_file_sections);
  }
  require_read(reading);
}

// The runtime has already read these entries.
void note_harmless_ground(const Entry& root, std::vector<Note>& notes) {
  for (const Entry& ground : root["ground"].one_or_more()) {
    if (ground["damage"] && !ground["hazard"].flag(false) && !ground["lands_in"]) {
      notes.push_back({ground["damage"].place(),
                       "this ground does no damage: add hazard = true, or lands_in for a blast"});
    }
  }
}

// A stock bot that an expectation names takes them too.
void note_unused_bot_settings(const Entry& root, Scenario& scenario) {
  for (size_t index = 0; const Entry& entry : root["target"].one_or_more()) {
    const TargetSpec& target = scenario.targets[index++];
    const BotSpec own = target.bot_file.value_or(BotSpec{target.bot});
    for (const char* key : {"lap", "reflex"}) {
      const auto uses_it = [&](const std::optional<BotSpec>& bot) {
        return bot && bot->is_stock() && uses_setting(bot->kind, key);
      };
      if (entry[key] && !uses_it(own) &&
          std::ranges::none_of(scenario.expectations, uses_it, &Expectation::bot)) {
        scenario.notes.push_back(
            {entry[key].place(),
             fmt::format("the bot {} does not use this target's {}", own.name(), key)});
      }
    }
  }
}

// `places` is the document whose places errors should name.
Scenario read_sections(const Value& places, const std::string& name, World& world) {
  Scenario scenario;
  scenario.name = name;
  require(world.get(scenario.settings));
  internal::Reading reading{name.c_str()};
  const Entry root(reading, places);
  if (const Entry level = root["level"]) {
    scenario.level = read_level(level);
  }
  scenario.space = {scenario.settings, scenario.level && names_a_mesh(scenario.level->file)};
  for (const Entry& kind : root["enemy"].members()) {
    scenario.kind_places.push_back(kind.place());
    std::ranges::transform(kind["state"].members(),
                           std::back_inserter(scenario.state_places.emplace_back()), &Entry::place);
  }
  scenario.director_place = root["director"].place();
  uint64_t obstacles = 0;
  for (const Entry& entry : root["obstacle"].one_or_more()) {
    obstacles +=
        scenario.obstacles.emplace_back(read_obstacle(entry, scenario.space, scenario.meshes))
            .count;
    if (obstacles > limits::obstacles) {
      entry["count"].refuse(fmt::format("a world has a limit of {} obstacles", limits::obstacles));
    }
  }
  note_harmless_ground(root, scenario.notes);
  read_spawns(root, world, scenario);
  for (const Entry& entry : root["target"].one_or_more()) {
    scenario.targets.push_back(read_target(entry, scenario.space));
  }
  for (const TargetSpec& target : scenario.targets) {
    if (!reading.failed() && target.health > 0 && !scenario.is_player(target)) {
      refuse(name, target.place, "only a player has health, and this target is of another kind");
    }
  }
  for (const Entry& entry : root["expect"].one_or_more()) {
    read_expectations(entry, kind_names_of(world), scenario.expectations);
  }
  note_unused_bot_settings(root, scenario);
  const Entry run = root["run"];
  run.allow_keys({"seconds", "warm_up", "rest", "span", "signals", "own_behaviours"});
  std::ignore = names_of(run["own_behaviours"]);
  for (const Entry& entry : run["signals"].one_or_more()) {
    scenario.signals.push_back(read_signal(entry, world, scenario.groups));
  }
  scenario.seconds = run["seconds"].number(seconds);
  scenario.wave_count = most_from_waves(world, scenario.seconds);
  scenario.fit_capacity();
  scenario.warm_up = run["warm_up"].number(warm_up);
  scenario.rest = run["rest"].number(rest);
  scenario.span = run["span"].number(span_length, usual_span(scenario.seconds));
  if (scenario.seconds > scenario.span * most_spans) {
    run["span"].refuse(fmt::format("a run has a limit of {} spans, so make span at least {:g}",
                                   most_spans, scenario.seconds / most_spans));
  }
  require_read(reading);
  return scenario;
}

}  // namespace

Scenario read_scenario(std::string_view bytes, const std::string& name,
                       const std::vector<std::string>& changes) {
  Value root = document_of(bytes, name);
  if (is_a_bot_file(root)) {
    throw BadInput(
        fmt::format("{0}: this is a bot file, not a scenario; play it in one, as with beset "
                    "compare SCENARIO --bot {0}, or with bot = {1} in a [[target]]",
                    name, toml_string(name)));
  }
  for (const std::string& change : changes) {
    apply_change(root, change);
  }
  refuse_unknown_sections(root, name);
  const std::string text = changes.empty() ? std::string(bytes) : to_toml(root);
  WorldDef smallest;
  smallest.capacity = 1;
  const std::vector<StandIn> stand_ins = stand_ins_for(root);
  World world;
  if (const Status loaded = load_with(stand_ins, world, text, name, smallest); !loaded) {
    // The rewritten text has no lines to speak of. A fault that the file has too is reported there.
    const Status original =
        changes.empty() ? loaded : load_with(stand_ins, world, bytes, name, smallest);
    if (!original && cause_of(original.error()) == cause_of(loaded.error())) {
      throw BadInput(original.message());
    }
    refuse(name, {0, 0}, cause_of(loaded.error()));
  }
  Scenario scenario = read_sections(root, name, world);
  scenario.world_text = text;
  scenario.stand_ins = stand_ins;
  for (const StandIn& stand_in : stand_ins) {
    scenario.notes.push_back(
        {stand_in.place,
         fmt::format("\"{}\" is not a built-in behaviour, so it is taken for the game's own, and a "
                     "plain chase stands in for it; beset behaviours lists those that are built in",
                     stand_in.name)});
  }
  return scenario;
}

}  // namespace beset::lab
