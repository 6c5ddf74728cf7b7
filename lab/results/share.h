// Playing the runs of one shard of a comparison.
#pragma once

#include <mutex>

#include "drawing/sheet.h"
#include "results/matchups.h"
#include "results/shard.h"

namespace beset::lab {

Standings before_any_run(const Matchups& matchups, const Lineup& options);

class Share {
 public:
  // The first seed of each pairing is filmed, unless `sheets` is null.
  Share(const Matchups& matchups, Shard& shard, SheetMaker sheets);

  [[nodiscard]] size_t size() const { return runs_.size(); }
  // Puts one run's results in the shard. Several may be played at once, in any order.
  void play(size_t run);

 private:
  const Matchups& matchups_;
  Standings& standings_;
  SheetMaker sheets_;
  std::vector<std::pair<size_t, size_t>> runs_;  // each a pairing, and its seed's index
  std::mutex adding_;
};

}  // namespace beset::lab
