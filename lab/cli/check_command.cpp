#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/files.h"
#include "core/doubts.h"
#include "core/scenario_file.h"

namespace beset::lab {

void check_command(const std::string& file, const std::vector<std::string>& changes) {
  const ScenarioFile loaded(disk(), file, changes);
  Play play(loaded.scenario, loaded.options());
  const std::vector<std::string> doubts = doubts_about(play);
  for (const std::string& doubt : doubts) {
    fmt::print("{}\n", doubt);
  }
  fmt::print("{}: valid, with {} warning{}\n", file, doubts.size(), doubts.size() == 1 ? "" : "s");
}

}  // namespace beset::lab
