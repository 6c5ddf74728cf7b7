// The subcommands. Each throws BadInput. An empty path means that output is not wanted.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "drawing/view.h"
#include "results/matchups.h"

namespace beset::lab {

inline constexpr double default_trail_seconds = 0.7;

struct RunOptions {
  std::string file;
  bool json = false;
  std::string gif;
  std::string png;
  std::string trace;
  uint64_t trace_every = 1;
  std::string time_csv;
  std::optional<uint64_t> seed;
  std::vector<std::string> changes;
  uint64_t threads = 1;
  beset_simd simd = BESET_SIMD_BEST;
  bool no_metrics = false;
  bool jams = false;
  bool debug = false;
  std::optional<uint64_t> explain;  // an id, as in a trace
  double trail_seconds = default_trail_seconds;
  std::optional<uint64_t> pixels;
  std::optional<Angle> angle;
  std::optional<uint64_t> follow;  // an id too
};
// This and the next two return false if an expectation is broken, or a file had none checked.
bool run_command(const RunOptions& options);

struct ResultOptions {
  std::string metric;
  bool json = false;
  std::string csv;
  std::string time_csv;
  std::string html;
};

struct CompareOptions : Lineup {
  std::optional<uint64_t> threads;
  std::optional<std::pair<uint64_t, uint64_t>> shard;  // which, from 1, and of how many
  std::string shard_folder = "beset-shards";
  ResultOptions results;
};
bool compare_command(const CompareOptions& options);
// Each of `shards` is a file or a folder of them.
bool merge_command(const std::vector<std::string>& shards, const ResultOptions& options);

struct TuneOptions {
  std::string file;
  std::vector<std::string> knobs;
  std::vector<std::string> goals;
  std::vector<std::string> changes;
  std::string out;
  uint64_t trials = 60;
  uint64_t seeds = 10;
  uint64_t fresh_seeds = 20;
  uint64_t first_seed = 1;
  std::optional<uint64_t> threads;
  bool json = false;
};
// Returns whether every goal was met on fresh seeds.
bool tune_command(const TuneOptions& options);

struct ExploitOptions {
  enum class Family : uint8_t { laps, reacting };
  static constexpr std::array family_names{"laps", "reacting"};

  std::string file;
  std::vector<std::string> changes;
  std::optional<Family> only;
  double effort = 1;
  std::string out;
  std::string png;
  uint64_t fresh_seeds = 20;
  uint64_t first_seed = 1;
  std::optional<uint64_t> threads;
  bool json = false;
};
void exploit_command(const ExploitOptions& options);

struct LevelOptions {
  LevelSpec level;
  bool json = false;
  std::string png;
  std::optional<Angle> angle;
  std::optional<std::string> export_to;  // empty for standard output
};
void level_command(const LevelOptions& options);

void check_command(const std::string& file, const std::vector<std::string>& changes);

// An empty name lists them all.
void behaviours_command(const std::string& name, bool json);

void demo_command(const std::string& gif_path);

}  // namespace beset::lab
