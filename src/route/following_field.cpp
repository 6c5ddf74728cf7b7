#include "route/following_field.h"

namespace beset::internal {

namespace {

// A search is spread evenly over its time, which keeps ticks even. A change that just misses one
// search waits for two.
struct Pace {
  float seconds;
  float rest_seconds;   // from the start of one to the next, for a target's move
  float crowd_seconds;  // and for a change in the crowds alone
  float least_move;     // in cells
};

constexpr float longest_search = 1.4F;  // but for a gathering after the first

Pace pace_of(Recipe::Purpose purpose, const Tick& tick) {
  constexpr float quick_ticks = 5;
  switch (purpose) {
    case Recipe::Purpose::nearby:
      return {quick_ticks * tick.seconds, 5.9F * tick.seconds, 0.3F, 0.5F};
    case Recipe::Purpose::patch:
      return {quick_ticks * tick.seconds, 0, infinity, 0.5F};
    case Recipe::Purpose::back_way:
      return {0.5F, 0.5F, infinity, 1};
    case Recipe::Purpose::gathering:
      return {8, 8, infinity, 2};
    default:
      return {longest_search, longest_search, longest_search, 0.5F};
  }
}

}  // namespace

bool FollowingField::is_due(const NavGrid& grid, const Recipe& recipe, const Tick& tick) const {
  const Field& last = fields_[newest_];
  if (!last.is_finished()) {
    return !last.busy();
  }
  const Pace pace = pace_of(recipe.purpose, tick);
  const float moved = length(last.recipe().anchor - recipe.anchor) / grid.spacing();
  const float waited = static_cast<float>(tick.number - started_) * tick.seconds;
  // The first keeps the whole field's anchor well inside the near field.
  return moved > static_cast<float>(grid.near_cells()) / 2 ||
         last.recipe().edition != recipe.edition ||
         (moved > pace.least_move && waited >= pace.rest_seconds) ||
         (grid.crowding.has_any() && waited >= pace.crowd_seconds);
}

int64_t FollowingField::advance(NavGrid& grid, const Recipe& recipe, const Tick& tick,
                                int64_t budget, int64_t spare) {
  if (budget <= 0) {
    return 0;
  }
  if (std::exchange(wanted_, false) && is_due(grid, recipe, tick) &&
      fields_[0].reserve(grid, recipe.purpose) && fields_[1].reserve(grid, recipe.purpose)) {
    const bool is_first = !fields_[newest_].is_finished();
    expected_ = is_first ? fields_[0].cell_count() : work_;
    newest_ = is_first ? newest_ : 1 - newest_;
    fields_[newest_].start(grid, recipe);
    started_ = tick.number;
    work_ = 0;
  }
  if (!fields_[newest_].busy()) {
    return 0;
  }
  // One that outgrows the last, as when a door opens, may have all its cells to do.
  expected_ =
      work_ > expected_ + expected_ / 16 ? std::max(fields_[0].cell_count(), work_) : expected_;
  const float seconds = std::min(pace_of(recipe.purpose, tick).seconds,
                                 finished() != nullptr ? infinity : longest_search);
  const int64_t share = std::max(
      expected_ / std::max(int64_t{std::lround(seconds * tick.rate)}, int64_t{1}) + 32, spare);
  const int64_t taken = fields_[newest_].advance(grid, std::min(share, budget));
  work_ += taken;
  return taken;
}

}  // namespace beset::internal
