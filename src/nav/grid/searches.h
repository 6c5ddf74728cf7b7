// Shares a tick's work out among the fields that have some.
//
// The one with the earliest deadline goes first, at the least steady rate that meets them all. So
// many fields take turns, each is done soon after it starts, and ticks stay even.
#pragma once

#include "nav/grid/following_field.h"

namespace beset::internal {

class Searches {
 public:
  explicit Searches(const Allocator& allocator) : jobs_(allocator) {}

  [[nodiscard]] bool reserve(size_t fields) { return jobs_.reserve_more(fields); }
  void offer(FollowingField& field, NavGrid& grid, const Recipe& recipe, const Tick& tick);
  // Works on those offered since the last run, for at most `budget` cells. Returns the cells taken.
  int64_t run(const Tick& tick, int64_t budget);

 private:
  struct Job {
    Workload load;
    uint32_t place;
    FollowingField* field;
    NavGrid* grid;
    Recipe recipe;
  };

  Buffer<Job> jobs_;
};

}  // namespace beset::internal
