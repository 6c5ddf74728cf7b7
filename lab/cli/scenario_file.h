// A scenario on disk, with the level, meshes and recordings that it names.
#pragma once

#include "cli/files.h"
#include "core/play.h"

namespace beset::lab {

struct ScenarioFile {
  // Throws BadInput.
  ScenarioFile(const std::string& path, const std::vector<std::string>& changes);

  // With what has been loaded.
  [[nodiscard]] PlayOptions options() const;

  Scenario scenario;
  std::vector<std::string> paths;  // its own, and all that it names
  Level level{nullptr, beset_level_destroy};
  std::vector<Level> meshes;
};

}  // namespace beset::lab
