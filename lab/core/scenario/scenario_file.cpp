#include "core/scenario/scenario_file.h"

#include <filesystem>

#include "core/editing/toml_writer.h"
#include "core/level/default_horde.h"

namespace beset::lab {

ScenarioFile::ScenarioFile(const FileSource& files, const std::string& path,
                           const std::vector<std::string>& changes, LevelCache* cache)
    : paths{path}, files_(&files), cache_(cache) {
  const std::string bytes = files.read(path);
  const bool is_bare = is_a_level(path, bytes);
  read_with_level(is_bare ? "format = 1\nlevel.file = " +
                                toml_string(std::filesystem::path(path).filename().string())
                          : bytes,
                  is_bare, changes);
  place_at_markers(scenario, level.get());
  for (Expectation& expected : scenario.expectations) {
    if (expected.bot && !expected.bot->is_stock()) {
      expected.bot = with_file_read(*expected.bot);
    }
  }
  for (TargetSpec& target : scenario.targets) {
    if (target.bot_file) {
      target.hand_to(with_file_read(*target.bot_file));
    }
    if (std::optional<ReplaySpec> replay = target.replay) {
      const std::string rows = read_named(replay->file, replay->place);
      replay->recording = std::make_shared<Recording>(read_recording(
          rows, paths.back(), replay->id, scenario.settings, scenario.space.on_surface));
      target.repeat(*replay);
    }
  }
  for (const MeshSpec& mesh : scenario.meshes) {
    meshes.push_back(load({mesh.file, 1, mesh.place}));
  }
}

// What the level implies comes first, so that the user's changes can alter it.
void ScenarioFile::read_with_level(const std::string& text, bool is_bare,
                                   const std::vector<std::string>& changes) {
  std::vector<std::string> early = changes;
  std::erase_if(early, [&](const std::string& change) {
    return is_bare && !internal::same_name(change.substr(0, 6), "level.");
  });
  scenario = read_scenario(text, paths[0], early);
  if (!scenario.level) {
    return;
  }
  level = load(*scenario.level);
  if (scenario.space.on_surface) {
    // The bake happens here, before any thread shares the level.
    const bool is_z_up = LevelSurface(level.get()).info().z_up != 0;
    if (!is_bare && is_z_up == scenario.space.is_y_up) {
      refuse(paths[0], scenario.level->place,
             fmt::format("this surface was saved with {0} up, so [level] needs up = \"{0}\"",
                         is_z_up ? 'z' : 'y'));
    }
  }
  std::vector<std::string> all = is_bare ? changes_for_default_horde(level.get(), paths[0])
                                         : changes_for_markers(scenario, level.get());
  if (!all.empty()) {
    all.insert(all.end(), changes.begin(), changes.end());
    scenario = read_scenario(text, paths[0], all);
  }
}

std::string ScenarioFile::read_named(const std::string& name, Place place) {
  std::string plain = name;
  std::ranges::replace(plain, '\\', '/');
  const std::string path = (std::filesystem::path(paths[0]).parent_path() / plain).string();
  try {
    paths.push_back(files_->find(path).value_or(path));
    return files_->read(paths.back());
  } catch (const BadInput& fault) {
    refuse(paths[0], place, fault.what());
  }
}

BotSpec ScenarioFile::with_file_read(BotSpec bot) {
  const std::string bytes = read_named(bot.file, bot.place);
  load_bot_file(bot, bytes, paths.back(), scenario.space);
  return bot;
}

BotSpec ScenarioFile::loaded(BotSpec bot) const {
  if (!bot.is_stock()) {
    load_bot_file(bot, files_->read(bot.file), bot.file, scenario.space);
  }
  return bot;
}

SharedLevel ScenarioFile::load(const LevelSpec& spec) {
  const std::string bytes = read_named(spec.file, spec.place);
  const std::string path = paths.back();
  return cache_ != nullptr ? cache_->load(bytes, path, spec, *files_, paths)
                           : load_level(bytes, path, spec, *files_, paths);
}

PlayOptions ScenarioFile::options() const {
  PlayOptions options{.level = level.get()};
  for (const SharedLevel& mesh : meshes) {
    options.meshes.push_back(mesh.get());
  }
  return options;
}

}  // namespace beset::lab
