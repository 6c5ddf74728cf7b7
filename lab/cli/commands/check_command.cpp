#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "cli/output/files.h"
#include "core/scenario/scenario_file.h"
#include "core/warnings/warnings.h"

namespace beset::lab {

void check_command(const std::string& file, const std::vector<std::string>& changes) {
  const ScenarioFile loaded(disk(), file, changes);
  Play play(loaded.scenario, loaded.options());
  const std::vector<std::string> warnings = warnings_about(play);
  for (const std::string& warning : warnings) {
    fmt::print("{}\n", warning);
  }
  fmt::print("{}: valid, with {} warning{}\n", file, warnings.size(),
             warnings.size() == 1 ? "" : "s");
}

}  // namespace beset::lab
