// A comparison's results, and what they come to.
#pragma once

#include "core/comparison/timeline.h"
#include "core/metrics/heat.h"

namespace beset::lab {

// One horde against one player.
struct Standing {
  // `metric` is as figure_name() gives it. A kind that this horde lacks gives no figure.
  [[nodiscard]] size_t figure_of(const std::string& metric) const;

  std::string horde;
  std::string player;
  std::string file;
  std::vector<std::string> kinds;
  std::vector<Expectation> expectations;  // those that hold against this player
  std::vector<Figures> runs;              // by seed; empty for one that is in another shard
  Heat heat;
  std::string film;  // of the first seed. This and the next are JSON, or empty
  std::string stage;
  // A note for each of the horde's expectations whose bot is not in the comparison.
  std::vector<std::string> unchecked;
  std::vector<TimeSpan> spans = {};  // that a run is cut into
  float warm_up = 0;
  std::vector<Timeline> timelines = {};  // by seed, as the runs are
};

struct Standings {
  // Of every horde.
  [[nodiscard]] std::vector<std::string> kinds() const;
  // Seconds survived if any player has health, and otherwise hits a minute.
  [[nodiscard]] std::string default_metric() const;
  // A row a player and a column a horde.
  [[nodiscard]] std::string table(const std::string& metric) const;
  // A table for each horde whose runs are long or directed. It may be empty.
  [[nodiscard]] std::string time_tables(const std::string& metric) const;
  // A row for each pairing in which a horde of several kinds did damage. It may be empty.
  [[nodiscard]] std::string damage_table() const;
  [[nodiscard]] std::string json() const;
  // A row a run.
  [[nodiscard]] std::string csv() const;
  // A row for each span of each run.
  [[nodiscard]] std::string time_csv() const;

  [[nodiscard]] std::vector<std::string> verdicts() const;
  // The expectations that are broken, and the hordes that had none of theirs checked.
  [[nodiscard]] std::vector<std::string> failures() const;
  [[nodiscard]] std::vector<std::string> unchecked_notes() const;

  std::vector<Standing> all;
  uint64_t first_seed = 1;
  size_t seeds = 0;
};

}  // namespace beset::lab
