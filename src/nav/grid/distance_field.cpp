#include "nav/grid/distance_field.h"

#include <bit>
#include <numbers>

namespace beset::internal {
namespace {

// Clearing is this many times cheaper a cell than searching.
constexpr int64_t cleared_per_unit = 64;
// Room for a search's front, for each cell along its sides. It covers all but contrived mazes.
constexpr size_t queue_room_per_side = 16;

// Zero for the whole grid.
int32_t reach_for(const NavGrid& grid, Recipe::Purpose purpose) {
  // In cells, beyond the near cells.
  constexpr int32_t nearby_margin = 2;
  constexpr int32_t patch_margin = 8;
  switch (purpose) {
    case Recipe::Purpose::nearby:
      return grid.near_cells() + nearby_margin;
    case Recipe::Purpose::patch:
      return grid.near_cells() + patch_margin;
    case Recipe::Purpose::back_way:
      return grid.near_cells() * 3 / 2;
    default:
      return 0;
  }
}

Cell size_for(const NavGrid& grid, Recipe::Purpose purpose) {
  const int32_t reach = reach_for(grid, purpose);
  return reach > 0 ? Cell{2 * reach + 3, 2 * reach + 3} : grid.size();
}

}  // namespace

int64_t DistanceField::cells_for(const NavGrid& grid, Recipe::Purpose purpose) {
  const Cell size = size_for(grid, purpose);
  return int64_t{size.x} * size.y;
}

bool DistanceField::reserve(const NavGrid& grid, Recipe::Purpose purpose) {
  reach_ = reach_for(grid, purpose);
  size_ = size_for(grid, purpose);
  const size_t sides = static_cast<size_t>(size_.x) + static_cast<size_t>(size_.y);
  return entries_.reserve(static_cast<size_t>(cell_count())) && heads_.resize(ring_size) &&
         queue_.reserve(queue_room_per_side * sides) &&
         waiting_.reserve(purpose == Recipe::Purpose::patch ? 4 * sides : 0);
}

void DistanceField::start(NavGrid& grid, const Recipe& recipe) {
  using enum Recipe::Purpose;
  recipe_ = recipe;
  middle_ = grid.cell_at(grid.nearest_inside(recipe.anchor));
  corner_ = corner_for(middle_);
  minds_crowds_ =
      grid.crowding.has_any() && recipe.purpose != back_way && recipe.purpose != gathering;
  has_tolls_ = minds_crowds_ || grid.walls().scenery().grounds.has_faces();
  // Up to its reach, no shorter way can leave a window. Tolls would shrink that too far.
  constexpr float reaches_with_tolls = 3;
  range_ = recipe.purpose == nearby
               ? static_cast<float>(reach_) * (has_tolls_ ? reaches_with_tolls : 1.0F)
               : (recipe.purpose == back_way ? 2 * static_cast<float>(reach_) : infinity);
  touches_anchor_ = true;
  settled_ = 0;
  bucket_ = 0;
  ring_ = 0;
  queued_ = 0;
  spent_ = 0;
  entries_.clear();
  std::ranges::fill(heads_, 0);
  queue_.clear();
  queue_.push_reserved({});
  waiting_.clear();
  phase_ = Phase::clearing;
  if (const DistanceField* base = std::exchange(recipe_.base, nullptr)) {
    copy_rim(grid, *base);
  }
}

int64_t DistanceField::advance(NavGrid& grid, int64_t budget) {
  int64_t left = budget;
  if (phase_ == Phase::clearing && left > 0) {
    left = clear(left);
    const bool starts_at_anchor =
        recipe_.purpose != Recipe::Purpose::patch && recipe_.purpose != Recipe::Purpose::gathering;
    left -= phase_ == Phase::searching && starts_at_anchor ? seed_anchor(grid) : 0;
  }
  return budget - (phase_ == Phase::searching ? search(grid, left) : left);
}

int64_t DistanceField::clear(int64_t budget) {
  const size_t total = static_cast<size_t>(size_.x) * static_cast<size_t>(size_.y);
  const size_t share =
      std::min(total - entries_.size(), static_cast<size_t>(budget * cleared_per_unit));
  (void)entries_.resize(entries_.size() + share);  // already reserved
  if (entries_.size() == total) {
    phase_ = Phase::searching;
  }
  return budget - static_cast<int64_t>(share) / cleared_per_unit;
}

int64_t DistanceField::next_bucket(NavGrid& grid) {
  settled_ = static_cast<float>(++bucket_) * bucket_width;
  if (!waiting_.empty()) {
    admit_waiting();
  } else if (recipe_.purpose == Recipe::Purpose::back_way && bucket_ == bucket_of(gate_of(grid))) {
    keep_to_side();
  } else if (recipe_.purpose == Recipe::Purpose::gathering && queued_ == 0 &&
             ring_ < size_.x + size_.y) {
    return seed_ring(grid);
  }
  if (phase_ == Phase::searching && ((queued_ == 0 && waiting_.empty()) || settled_ >= range_)) {
    phase_ = Phase::finished;
  }
  return 0;
}

int64_t DistanceField::search(NavGrid& grid, int64_t budget) {
  while (phase_ == Phase::searching && budget > 0) {
    uint32_t& head = heads_[bucket_ % ring_size];
    if (head == 0) {
      budget -= next_bucket(grid);
      continue;
    }
    const uint32_t place = std::exchange(head, queue_[head].next);
    queue_[place].next = std::exchange(spent_, place);
    const Cell cell = queue_[place].cell;
    --queued_;
    // A cell is queued again when it moves to an earlier bucket, which leaves this entry stale.
    if (bucket_of(entries_[index_of(cell)].distance) == bucket_ && !on_edge(cell)) {
      expand(grid, cell);
      --budget;
    }
  }
  return budget;
}

// The same as below, where all eight neighbours are free and centred, as most are. There the ways
// between two cells serve for the diagonal steps too.
void DistanceField::expand_in_the_open(NavGrid& grid, Cell cell) {
  Entry* const middle = &entries_[index_of(cell)];
  const float here = middle->distance;
  const std::array<Entry*, 4> sides{middle + 1, middle + size_.x, middle - 1, middle - size_.x};
  const std::array<float, 4> before{sides[0]->distance, sides[1]->distance, sides[2]->distance,
                                    sides[3]->distance};
  const float rate = has_tolls_ ? grid.cost_at(cell, minds_crowds_) : 1;
  for (uint32_t axis = 0; axis < 2; ++axis) {
    const float first = before[1 - axis];
    const float second = before[3 - axis];
    const float drop =
        std::clamp(here - std::min(first, second), 0.0F, rate * (std::numbers::sqrt2_v<float> / 2));
    const float cost = std::sqrt(square(rate) - square(drop));
    const float slant = (first <= second ? drop : -drop) / cost;
    const Cell step = steps[size_t{2} * axis];
    const Vec aside = Cell{step.y, step.x}.as_vec() * slant;
    offer(*sides[axis], cell + step, here + cost, aside - step.as_vec());
    offer(*sides[axis + 2], cell - step, here + cost, aside + step.as_vec());
  }
}

void DistanceField::expand(NavGrid& grid, Cell cell) {
  const Node own = grid.linked_node(cell);
  if (!own.tight && own.links == UINT8_MAX) {
    expand_in_the_open(grid, cell);
    return;
  }
  Entry* const middle = &entries_[index_of(cell)];
  const auto entry_at = [middle, width = size_.x](uint32_t step) -> Entry& {
    return middle[steps[step].x + steps[step].y * width];
  };
  const float here = middle->distance;
  const float rate = has_tolls_ ? grid.cost_at(cell, minds_crowds_) : 1;
  // Which neighbours can gain is as good as random, so it is found without branches.
  uint32_t gaining = 0;
  for (uint32_t step = 0; step < steps.size(); ++step) {
    gaining |= own.leads(step) && entry_at(step).distance > here + bucket_width ? 1U << step : 0U;
  }
  for (; gaining != 0; gaining &= gaining - 1) {
    const auto step = static_cast<uint32_t>(std::countr_zero(gaining));
    const Cell next = cell + steps[step];
    const Node other = own.tight ? grid.linked_node(next) : own;
    Vec aim = Vec{} - steps[step].as_vec();
    float cost = std::numbers::sqrt2_v<float>;
    if (!own.centred() || !other.centred()) {
      // Two nodes may share a point on their cells' edge, and an aim of zero would mark a source.
      constexpr float shortest_aim = 0.01F;  // in cells
      const Vec between = aim + own.shift() - other.shift();
      aim = length(between) > shortest_aim ? between : aim * shortest_aim;
      cost = std::max(length(aim), bucket_width);
    } else if (step % 2 == 0) {
      // The way from `next` may pass between this cell and a nearer one beside it.
      const auto drop_towards = [&](uint32_t side, uint32_t diagonal) {
        const bool open = own.leads(side) && other.leads(diagonal) &&
                          (!own.tight || grid.node(cell + steps[side]).centred());
        return open ? std::clamp((here - entry_at(side).distance) / rate, 0.0F, cost / 2) : 0;
      };
      const float left = drop_towards((step + 2) % 8, (step + 3) % 8);
      const float right = drop_towards((step + 6) % 8, (step + 5) % 8);
      cost = std::sqrt(1 - square(std::max(left, right)));
      aim = aim + left_of(aim) * ((left >= right ? -left : right) / cost);
    }
    offer(entry_at(step), next, here + cost * rate, aim);
  }
}

}  // namespace beset::internal
