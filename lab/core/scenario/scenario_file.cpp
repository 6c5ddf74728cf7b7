#include "core/scenario/scenario_file.h"

#include <filesystem>

#include "core/editing/toml_writer.h"
#include "core/level/default_horde.h"

namespace beset::lab {

ScenarioFile::ScenarioFile(const FileSource& files, const std::string& path,
                           const std::vector<std::string>& changes)
    : paths{path}, files_(&files) {
  const std::string bytes = files.read(path);
  const bool is_bare = is_a_level(path, bytes);
  read_with_level(is_bare ? "format = 1\nlevel.file = " +
                                toml_string(std::filesystem::path(path).filename().string())
                          : bytes,
                  is_bare, changes);
  place_at_markers(scenario, level.get());
  for (TargetSpec& target : scenario.targets) {
    if (std::optional<ReplaySpec> replay = target.replay) {
      const std::string rows = read_named(replay->file, replay->place);
      replay->recording = std::make_shared<Recording>(
          read_recording(rows, paths.back(), replay->id, scenario.settings));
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
  if (is_bare && info_of(level.get()).dimensions == 3) {
    refuse(paths[0], {},
           "this is a mesh, not a scenario: look at it with beset level, or name it in a "
           "scenario's [level]");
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

Level ScenarioFile::load(const LevelSpec& spec) {
  const std::string bytes = read_named(spec.file, spec.place);
  return load_level(bytes, std::string(paths.back()), spec, *files_, paths);
}

PlayOptions ScenarioFile::options() const {
  PlayOptions options{.level = level.get()};
  for (const Level& mesh : meshes) {
    options.meshes.push_back(mesh.get());
  }
  return options;
}

}  // namespace beset::lab
