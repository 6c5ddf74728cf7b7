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
  const auto load = [&](const std::string& name, Place place, float tile_size) {
    paths.push_back((std::filesystem::path(path).parent_path() / name).string());
    std::string bytes;
    try {
      bytes = read_file(paths.back());
    } catch (const BadInput& fault) {
      refuse(path, place, fault.what());
    }
    return load_level(bytes, paths.back(), tile_size);
  };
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
