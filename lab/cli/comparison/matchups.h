// Who plays whom in a comparison.
#pragma once

#include <list>

#include "cli/commands/commands.h"
#include "core/scenario/scenario_file.h"

namespace beset::lab {

struct Match {
  std::string horde;
  std::string player;
  Scenario scenario;
  PlayOptions options;
  std::vector<std::string> kinds = {};
  std::vector<std::string> unchecked = {};  // as in Standing
};

class Matchups {
 public:
  // Throws BadInput.
  explicit Matchups(const CompareOptions& options);

  std::vector<Match> matches;
  std::vector<std::string> paths;  // of every file that was read

 private:
  void add_match(Match match, bool must_suit);
  void add_horde_matches(const ScenarioFile& file, const std::string& horde,
                         const CompareOptions& options);

  LevelCache levels_;
  std::list<ScenarioFile> files_;     // they keep the levels that the matches point to
  std::vector<std::string> printed_;  // notes and warnings, so that each comes once
};

}  // namespace beset::lab
