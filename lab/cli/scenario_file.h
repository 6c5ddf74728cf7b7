// A scenario on disk, with the level that it names.
#pragma once

#include "cli/files.h"
#include "core/scenario.h"

namespace beset::lab {

struct ScenarioFile {
  // Throws BadInput.
  ScenarioFile(const std::string& path, const std::vector<std::string>& changes);

  Scenario scenario;
  std::string level_path;  // empty with no level
  Level level{nullptr, beset_level_destroy};
};

}  // namespace beset::lab
