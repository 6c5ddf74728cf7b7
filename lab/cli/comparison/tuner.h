// Searches for values that meet some goals, and tests them on seeds that the search never saw.
#pragma once

#include "cli/commands/commands.h"
#include "core/comparison/tuning.h"
#include "core/level/level_file.h"

namespace beset::lab {

using Findings = std::vector<std::optional<Estimate>>;  // by goal

struct Tuning {
  std::vector<double> values;  // by knob
  Findings findings;           // on the fresh seeds
  uint64_t first_fresh_seed = 0;
  uint64_t trials = 0;
  uint64_t rounds = 0;
  bool was_met_in_search = false;
  bool is_met = false;
};

// `start` is where each knob stands now, as a share of its range. Throws BadInput.
Tuning tune(const TuneOptions& options, const std::vector<Knob>& knobs,
            const std::vector<Goal>& goals, const std::vector<double>& start, LevelCache& levels);

}  // namespace beset::lab
