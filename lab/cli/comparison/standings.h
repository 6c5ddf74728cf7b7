// A comparison's results, and what they come to.
#pragma once

#include "core/comparison/comparison.h"
#include "core/metrics/heat.h"

namespace beset::lab {

// One horde against one player.
struct Standing {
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
};

struct Standings {
  // Seconds survived if any player has health, and otherwise hits a minute.
  [[nodiscard]] size_t default_metric() const;
  // A row a player and a column a horde.
  [[nodiscard]] std::string table(size_t metric) const;
  // A row for each pairing in which a horde of several kinds did damage. It may be empty.
  [[nodiscard]] std::string damage_table() const;
  [[nodiscard]] std::string json() const;
  // A row a run.
  [[nodiscard]] std::string csv() const;

  [[nodiscard]] std::vector<std::string> verdicts() const;
  // The expectations that are broken, and the hordes that had none of theirs checked.
  [[nodiscard]] std::vector<std::string> failures() const;
  [[nodiscard]] std::vector<std::string> unchecked_notes() const;

  std::vector<Standing> all;
  uint64_t first_seed = 1;
  uint64_t seeds = 0;
};

}  // namespace beset::lab
