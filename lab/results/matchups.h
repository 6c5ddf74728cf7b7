// Who plays whom in a comparison.
#pragma once

#include <functional>
#include <list>

#include "core/scenario/scenario_file.h"

namespace beset::lab {

// As `beset compare` takes it.
struct Lineup {
  std::vector<std::string> files;
  std::vector<std::string> tactics;
  std::vector<std::string> bots;
  std::vector<std::string> replays;
  std::vector<std::string> changes;
  uint64_t seeds = 20;
  uint64_t first_seed = 1;
};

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
  using Teller = std::function<void(const std::string&)>;

  // `tell` is given each note and warning once. Throws BadInput.
  Matchups(const FileSource& source, const Lineup& options, Teller tell);

  std::vector<Match> matches;
  std::vector<std::string> paths;  // of every file that was read

 private:
  void add_match(Match match, bool must_suit);
  void add_horde_matches(const ScenarioFile& file, const std::string& horde, const Lineup& options);
  void tell_once(const std::string& words);

  const FileSource& source_;
  Teller tell_;
  LevelCache levels_;
  std::list<ScenarioFile> files_;  // they keep the levels that the matches point to
  std::vector<std::string> told_;
};

}  // namespace beset::lab
