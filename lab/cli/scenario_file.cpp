#include "cli/scenario_file.h"

#include "base/names.h"

namespace beset::lab {

ScenarioFile::ScenarioFile(const std::string& path, const std::vector<std::string>& changes)
    : paths{path} {
  const std::string ending = std::filesystem::path(path).extension().string();
  if (internal::same_name(ending, ".map") || internal::same_name(ending, ".obj")) {
    throw BadInput(path +
                   ":1:1: this is a level, not a scenario: look at it with beset level, or name it "
                   "in a scenario's [level]");
  }
  scenario = read_scenario(read_file(path), path, changes);
  const auto read_named = [&](const std::string& name, Place place) {
    paths.push_back((std::filesystem::path(path).parent_path() / name).string());
    try {
      return read_file(paths.back());
    } catch (const BadInput& fault) {
      refuse(path, place, fault.what());
    }
  };
  const auto load = [&](const std::string& name, Place place, float tile_size) {
    const std::string bytes = read_named(name, place);
    return load_level(bytes, paths.back(), tile_size);
  };
  for (TargetSpec& target : scenario.targets) {
    if (std::optional<ReplaySpec> replay = target.replay) {
      const std::string bytes = read_named(replay->file, replay->place);
      replay->recording = std::make_shared<Recording>(
          read_recording(bytes, paths.back(), replay->id, scenario.settings));
      target.repeat(*replay);
    }
  }
  if (const std::optional<LevelSpec>& spec = scenario.level) {
    level = load(spec->file, spec->place, spec->tile_size);
  }
  for (const MeshSpec& mesh : scenario.meshes) {
    meshes.push_back(load(mesh.file, mesh.place, 1));
  }
}

PlayOptions ScenarioFile::options() const {
  PlayOptions options{.level = level.get()};
  for (const Level& mesh : meshes) {
    options.meshes.push_back(mesh.get());
  }
  return options;
}

}  // namespace beset::lab
