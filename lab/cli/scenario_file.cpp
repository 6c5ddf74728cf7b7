#include "cli/scenario_file.h"

#include "base/names.h"

namespace beset::lab {

ScenarioFile::ScenarioFile(const std::string& path, const std::vector<std::string>& changes) {
  if (internal::same_name(std::filesystem::path(path).extension().string(), ".map")) {
    throw BadInput(path +
                   ":1:1: this is a level, not a scenario: look at it with beset level, or name it "
                   "in a scenario's [level]");
  }
  scenario = read_scenario(read_file(path), path, changes);
  if (!scenario.level) {
    return;
  }
  const LevelSpec spec = *scenario.level;
  level_path = (std::filesystem::path(path).parent_path() / spec.file).string();
  std::string bytes;
  try {
    bytes = read_file(level_path);
  } catch (const BadInput& fault) {
    refuse(path, spec.place, fault.what());
  }
  level = load_level(bytes, level_path, spec.tile_size);
}

}  // namespace beset::lab
