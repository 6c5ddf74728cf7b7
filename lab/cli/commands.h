// The subcommands. Each throws BadInput. An empty path means that output is not wanted.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "beset/beset.h"

namespace beset::lab {

struct RunOptions {
  std::string file;
  bool json = false;
  std::string gif;
  std::string png;
  std::string trace;
  uint64_t trace_every = 1;
  std::optional<uint64_t> seed;
  std::vector<std::string> changes;
  uint64_t threads = 1;
  beset_simd simd = BESET_SIMD_BEST;
  bool no_metrics = false;
};
void run_command(const RunOptions& options);

struct LevelOptions {
  std::string file;
  bool json = false;
  std::string png;
};
void level_command(const LevelOptions& options);

void demo_command(const std::string& gif_path);

}  // namespace beset::lab
