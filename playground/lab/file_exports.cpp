// The page's calls that take files in, and say what they hold.
#include "core/comparison/comparison.h"
#include "core/warnings/warnings.h"
#include "page.h"
#include "results/json.h"

namespace beset::lab {
namespace {

// A quick check keeps up with a slider, by placing only a sample of a vast horde.
void thin_out(Scenario& scenario) {
  constexpr uint64_t most_placed_in_full = 5000;
  constexpr uint32_t sample = 100;
  if (scenario.most_alive() > most_placed_in_full) {
    for (SpawnSpec& spawn : scenario.spawns) {
      spawn.count = std::min(spawn.count, sample);
    }
  }
}

std::vector<std::string> list_of(beset_names names) {
  return {names.first, names.first + names.count};
}

// A level whose walls cannot be found still has layers to choose from.
Json description_of(Page& all, LevelSpec spec) {
  Json told{{"file", spec.file},           {"chosenLayers", spec.layers},
            {"level", spec.level},         {"noWalls", spec.no_walls},
            {"zUp", spec.bake.z_up},       {"tileSize", as_written(spec.tile_size)},
            {"navmesh", spec.bake.navmesh}};
  const auto load = [&] {
    std::vector<std::string> named;
    return all.levels.load(all.files.read(spec.file), spec.file, spec, all.files, named);
  };
  SharedLevel level;
  try {
    level = load();
    told["rule"] = info_of(level.get()).rule;
    told["warnings"] = warnings_about_walls(level.get());
  } catch (const BadInput&) {
    if (names_a_mesh(spec.file)) {
      throw;
    }
    spec.no_walls = true;
    spec.layers = spec.properties = spec.values = {};
    level = load();
    told["rule"] = "";
    told["warnings"] = Json::array();
  }
  const LevelInfo info = info_of(level.get());
  told.update({{"format", info.format},
               {"isMesh", info.dimensions == 3},
               {"layers", list_of(info.layers)},
               {"levels", list_of(info.levels)}});
  return told;
}

}  // namespace

const char* LAB_EXPORT(text)() { return page().text.data(); }
size_t LAB_EXPORT(text_length)() { return page().text.size(); }
const double* LAB_EXPORT(numbers)() { return page().numbers.data(); }
size_t LAB_EXPORT(number_count)() { return page().numbers.size(); }

bool LAB_EXPORT(forget_files)() {
  return attempt([](Page& all) {
    all.files = {};
    all.levels = {};
  });
}

bool LAB_EXPORT(put_file)(const char* name, const char* bytes, size_t length) {
  return attempt([&](Page& all) { all.files.put(name, {bytes, length}); });
}

// As `beset check`: fails if a run could not start from the file, or else gives its warnings.
bool LAB_EXPORT(check)(const char* name, bool is_quick) {
  return attempt([&](Page& all) {
    ScenarioFile file = all.load(name);
    if (is_quick) {
      thin_out(file.scenario);
    }
    Play fresh(file.scenario, file.options());
    all.text = fmt::format("{}", fmt::join(warnings_about(fresh), "\n"));
  });
}

// Fails, and says why, if that bot cannot take the player's place.
bool LAB_EXPORT(check_bot)(const char* name, const char* bot) {
  return attempt([&](Page& all) {
    ScenarioFile file = all.load(name);
    thin_out(file.scenario);
    const Play fresh(with_bot(file.scenario, bot_named(bot)), file.options());
  });
}

// As JSON: each path that the file has named since the files were last forgotten, with the name of
// the file that serves for it, or null.
bool LAB_EXPORT(named_files)(const char* name) {
  return attempt([&](Page& all) {
    std::set<std::string> earlier = std::exchange(all.files.asked, {});
    if (attempt([&](Page& same) { same.load(name); })) {
      earlier.clear();
    }
    // A broken file stops before it has named anything.
    all.files.asked.merge(earlier);
    Json named = Json::array();
    for (const std::string& path : all.files.asked) {
      named.push_back(Json::array({path, or_null(all.files.name_of(path))}));
    }
    all.text = text_of(named);
  });
}

// As JSON: the file's [level], or null.
bool LAB_EXPORT(describe_level)(const char* name) {
  return attempt([&](Page& all) {
    const std::optional<LevelSpec> spec = all.scenario_in(name).level;
    all.text = text_of(spec ? description_of(all, *spec) : Json());
  });
}

}  // namespace beset::lab
