// A share of a comparison, as it is kept in a file or passed between workers.
#pragma once

#include <functional>

#include "results/standings.h"

namespace beset::lab {

inline constexpr int shard_format = 2;  // format 1 has no figures over time
inline constexpr uint64_t most_shards = 100000;
inline constexpr uint64_t most_seeds = 100000;

struct Shard {
  // Runs are dealt out in turn, so that each shard gets its share of the slow pairings.
  [[nodiscard]] bool holds(size_t standing, uint64_t seed_index) const {
    return (standing * standings.seeds + seed_index) % count == number - 1;
  }

  size_t number = 1;  // from 1
  size_t count = 1;
  std::string fingerprint;  // of all that decides the results
  Standings standings;
};

std::string shard_text(const Shard& shard);
// These throw BadInput.
Shard shard_from(std::string text, const std::string& path);
// Refuses a set that is not exactly one comparison.
Standings merge_shards(const std::vector<std::string>& paths,
                       const std::function<Shard(const std::string&)>& read_shard);

}  // namespace beset::lab
