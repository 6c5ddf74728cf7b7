#include "nav/grid/following_field.h"

namespace beset::internal {

namespace {

struct Schedule {
  float follow_seconds;            // from a change to the end of a search that knows of it
  float rest_seconds;              // from the start of one to the next, for a target's move
  float crowd_seconds = infinity;  // and for a change in the crowds alone
  float least_move = 0.5F;         // in cells
};

constexpr float longest_follow = 2.8F;  // but for a gathering after the first

Schedule schedule_of(Recipe::Purpose purpose, const Tick& tick) {
  constexpr float quick_ticks = 10;
  constexpr float rest_ticks = 5.9F;
  switch (purpose) {
    case Recipe::Purpose::nearby:
      return {.follow_seconds = quick_ticks * tick.seconds,
              .rest_seconds = rest_ticks * tick.seconds,
              .crowd_seconds = 0.3F};
    case Recipe::Purpose::patch:
      return {.follow_seconds = quick_ticks * tick.seconds, .rest_seconds = 0};
    case Recipe::Purpose::back_way:
      return {.follow_seconds = 1, .rest_seconds = 0.5F, .least_move = 1};
    case Recipe::Purpose::gathering:
      return {.follow_seconds = 16, .rest_seconds = 8, .least_move = 2};
    default:
      return {longest_follow, longest_follow / 2, longest_follow / 2};
  }
}

// The last of the ticks that start now and take that long.
uint64_t last_tick_of(float seconds, const Tick& tick) {
  return tick.number +
         std::max(static_cast<uint64_t>(std::lround(seconds * tick.rate)), uint64_t{1}) - 1;
}

}  // namespace

std::optional<Workload> FollowingField::review(const NavGrid& grid, const Recipe& recipe,
                                               const Tick& tick) {
  constexpr uint64_t forgotten_after_ticks = 32;
  // It expects more work than before by one part in these.
  constexpr int64_t growth_while_busy = 16;
  constexpr int64_t growth_between = 32;
  const DistanceField& last = fields_[newest_];
  const Schedule schedule = schedule_of(recipe.purpose, tick);
  const bool is_first = !last.is_finished() && !last.busy();
  const float moved = length(last.recipe().anchor - recipe.anchor) / grid.spacing();
  const float waited = static_cast<float>(tick.number - started_) * tick.seconds;
  // The move keeps the whole field's anchor well inside the near field.
  const bool cannot_rest = is_first || moved > static_cast<float>(grid.near_cells()) / 2 ||
                           last.recipe().edition != recipe.edition ||
                           (grid.crowding.has_any() && waited >= schedule.crowd_seconds);
  // One that nobody has asked for lately is not late.
  const bool was_forgotten =
      tick.number - std::exchange(reviewed_, tick.number) > forgotten_after_ticks;
  if (!cannot_rest && moved <= schedule.least_move) {
    next_deadline_ = 0;
  } else if (next_deadline_ == 0 || was_forgotten) {
    next_deadline_ = last_tick_of(
        is_first ? std::min(schedule.follow_seconds, longest_follow) / 2 : schedule.follow_seconds,
        tick);
  }
  if (last.busy()) {
    // One that outgrows the last, as when a door opens, may have all its cells to do.
    expected_ = work_ >= expected_ ? std::max(last.cell_count(), work_ + work_ / growth_while_busy)
                                   : expected_;
    return Workload{deadline_, expected_ - work_};
  }
  wanted_ = next_deadline_ != 0 && (cannot_rest || waited >= schedule.rest_seconds);
  if (wanted_) {
    expected_ =
        is_first ? DistanceField::cells_for(grid, recipe.purpose) : work_ + work_ / growth_between;
    return Workload{next_deadline_, expected_};
  }
  return std::nullopt;
}

bool FollowingField::start(NavGrid& grid, const Recipe& recipe, const Tick& tick) {
  wanted_ = false;
  if (!fields_[0].reserve(grid, recipe.purpose) || !fields_[1].reserve(grid, recipe.purpose)) {
    return false;
  }
  newest_ = fields_[newest_].is_finished() ? 1 - newest_ : newest_;
  fields_[newest_].start(grid, recipe);
  // A change that just misses this search must have time for another.
  deadline_ = std::min(std::exchange(next_deadline_, 0),
                       last_tick_of(schedule_of(recipe.purpose, tick).follow_seconds / 2, tick));
  started_ = tick.number;
  work_ = 0;
  return true;
}

int64_t FollowingField::advance(NavGrid& grid, const Recipe& recipe, const Tick& tick,
                                int64_t budget) {
  if (!fields_[newest_].busy() && !start(grid, recipe, tick)) {
    return 0;
  }
  const int64_t taken = fields_[newest_].advance(grid, budget);
  work_ += taken;
  return taken;
}

}  // namespace beset::internal
