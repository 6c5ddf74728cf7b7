// A comparison's results, as a table, JSON or CSV.
#pragma once

#include "cli/files.h"
#include "core/comparison.h"

namespace beset::lab {

struct Standing {
  Match match;
  std::vector<Metrics> runs;  // by seed
};

struct Standings {
  // One metric, with a row a player and a column a horde, and then the verdicts.
  void print_table(const MetricName& metric) const;
  void print_json(const std::vector<std::string>& failures) const;
  // A row a run.
  void write_csv(OutputFile& file) const;

  [[nodiscard]] std::vector<std::string> verdicts() const;
  [[nodiscard]] std::vector<std::string> failures() const;

  std::vector<Standing> all;
  uint64_t first_seed = 1;
};

}  // namespace beset::lab
