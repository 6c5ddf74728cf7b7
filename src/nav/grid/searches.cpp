#include "nav/grid/searches.h"

namespace beset::internal {

void Searches::offer(FollowingField& field, NavGrid& grid, const Recipe& recipe, const Tick& tick) {
  if (const auto load = field.has_work() ? field.review(grid, recipe, tick) : std::nullopt) {
    jobs_.push_reserved({*load, jobs_.count(), &field, &grid, recipe});
  }
}

int64_t Searches::run(const Tick& tick, int64_t budget) {
  // However little is due, so many cells are worked, so that a small level's routes come at once.
  constexpr int64_t least_rate = 2048;
  constexpr int64_t spare_cells = 32;  // a tick
  int64_t rate = least_rate;
  std::ranges::sort(jobs_, {},
                    [](const Job& job) { return std::pair(job.load.deadline, job.place); });
  for (int64_t cells = 0; const Job& job : jobs_) {
    cells += job.load.cells;
    const uint64_t ticks = std::max(job.load.deadline, tick.number) - tick.number + 1;
    rate = std::max(rate, cells / static_cast<int64_t>(ticks) + spare_cells);
  }
  rate = std::min(rate, budget);
  int64_t spent = 0;
  for (const Job& job : jobs_) {
    spent += spent < rate ? job.field->advance(*job.grid, job.recipe, tick, rate - spent) : 0;
  }
  jobs_.clear();
  return spent;
}

}  // namespace beset::internal
