#include "route/field.h"

#include <bit>
#include <numbers>

namespace beset::internal {
namespace {

// Clearing is this many times cheaper a cell than searching.
constexpr int64_t cleared_per_unit = 64;
// How far, in cells, to look for a place to gather when the anchor itself is out of reach.
constexpr int32_t farthest_source = 16;
// A bucket holds about half of the search's front. This covers it in all but contrived mazes.
constexpr size_t bucket_room_per_side = 2;

// How far from the anchor, in cells, a body that touches it may stand.
int32_t body_reach(const NavGrid& grid) {
  return std::min(cell_of(1.5F * grid.radius() / grid.spacing()) + 2, 30);
}

int32_t source_reach(const NavGrid& grid) { return std::max(body_reach(grid), farthest_source); }

}  // namespace

Field::Field(const Allocator& allocator, float range) : range_(range), entries_(allocator) {
  for (Buffer<Cell>& bucket : ring_) {
    bucket = Buffer<Cell>(allocator);
  }
}

bool Field::reserve(const NavGrid& grid) {
  size_ = grid.size();
  if (range_ < infinity) {
    const int32_t side = 2 * (cell_of(range_) + source_reach(grid) + 2) + 1;
    size_ = {side, side};
  }
  const auto width = static_cast<size_t>(size_.x);
  const auto height = static_cast<size_t>(size_.y);
  return entries_.reserve(width * height) && std::ranges::all_of(ring_, [&](Buffer<Cell>& bucket) {
           return bucket.reserve(bucket_room_per_side * (width + height));
         });
}

void Field::start(const NavGrid& grid, Vec anchor, float anchor_radius) {
  anchor_ = anchor;
  anchor_radius_ = anchor_radius;
  if (range_ < infinity) {
    corner_ = grid.cell_at(grid.nearest_inside(anchor)) + Cell{-size_.x / 2, -size_.y / 2};
  }
  settled_ = 0;
  bucket_ = 0;
  queued_ = 0;
  entries_.clear();
  for (Buffer<Cell>& bucket : ring_) {
    bucket.clear();
  }
  phase_ = Phase::clearing;
}

// Without memory there is no route. Enemies go straight, and the next tick tries again.
void Field::abandon() {
  phase_ = Phase::idle;
  anchor_.reset();
}

int64_t Field::advance(NavGrid& grid, int64_t budget) {
  if (phase_ == Phase::clearing && budget > 0) {
    budget = clear(budget);
    if (phase_ == Phase::searching && anchor_) {
      const Vec anchor = grid.nearest_inside(*anchor_);
      if (!seed(grid, anchor, Access::body, body_reach(grid))) {
        budget -= int64_t{4} * farthest_source * farthest_source;
        const int32_t wide = source_reach(grid);
        (void)(seed(grid, anchor, Access::sight, wide) || seed(grid, anchor, Access::any, wide));
      }
    }
  }
  return phase_ == Phase::searching ? search(grid, budget) : budget;
}

int64_t Field::clear(int64_t budget) {
  const size_t total = static_cast<size_t>(size_.x) * static_cast<size_t>(size_.y);
  const size_t share =
      std::min(total - entries_.size(), static_cast<size_t>(budget * cleared_per_unit));
  (void)entries_.resize(entries_.size() + share);  // already reserved
  if (entries_.size() == total) {
    phase_ = Phase::searching;
  }
  return budget - static_cast<int64_t>(share) / cleared_per_unit;
}

inline void Field::offer(Entry& entry, Cell cell, float distance, Vec aim) {
  if (distance >= entry.distance) {
    return;
  }
  const uint32_t bucket = bucket_of(distance);
  if (entry.distance == infinity || bucket != bucket_of(entry.distance)) {
    if (!ring_[bucket % ring_size].push(cell)) {
      abandon();
      return;
    }
    ++queued_;
  }
  entry = {distance, static_cast<int16_t>(aim.x * 0x1p13F), static_cast<int16_t>(aim.y * 0x1p13F)};
}

// The sources are the nodes round the anchor that have the given access to it. Exact distances
// over a patch, and not one point, keep the directions true further out.
bool Field::seed(NavGrid& grid, Vec anchor, Access access, int32_t reach) {
  const Walls& walls = grid.walls();
  const Cell middle = grid.cell_at(anchor);
  const auto for_each_source = [&](auto visit) {
    for (int32_t y = -reach; y <= reach; ++y) {
      for (int32_t x = -reach; x <= reach; ++x) {
        const Cell cell = middle + Cell{x, y};
        if (!grid.holds(cell) || !grid.node(cell).free) {
          continue;
        }
        const Vec place = grid.position(cell);
        visit(cell, length(place - anchor) / grid.spacing(), [&] {
          return access == Access::body
                     ? in_plain_reach(walls, place, grid.radius(), anchor, anchor_radius_)
                     : access == Access::any || walls.is_clear(place, anchor, 0);
        });
      }
    }
  };
  float nearest = infinity;
  for_each_source([&](Cell, float distance, auto has_access) {
    nearest = distance < nearest && has_access() ? distance : nearest;
  });
  const float band = access == Access::body ? 3 : 0.5F;
  for_each_source([&](Cell cell, float distance, auto has_access) {
    if (distance <= nearest + band && has_access()) {
      offer(entries_[index_of(cell)], cell, distance - nearest, {});
    }
  });
  return nearest < infinity;
}

int64_t Field::search(NavGrid& grid, int64_t budget) {
  while (phase_ == Phase::searching && budget > 0) {
    Buffer<Cell>& bucket = ring_[bucket_ % ring_size];
    if (bucket.empty()) {
      settled_ = static_cast<float>(++bucket_) * bucket_width;
      if (queued_ == 0 || settled_ >= range_) {
        phase_ = Phase::idle;
      }
      continue;
    }
    const Cell cell = bucket[bucket.size() - 1];
    bucket.truncate(bucket.size() - 1);
    --queued_;
    // A cell is queued again when it moves to an earlier bucket, which leaves this entry stale.
    if (bucket_of(entries_[index_of(cell)].distance) == bucket_ && !on_edge(cell)) {
      expand(grid, cell);
      --budget;
    }
  }
  return budget;
}

void Field::expand(NavGrid& grid, Cell cell) {
  const Node own = grid.linked_node(cell);
  Entry* const middle = &entries_[index_of(cell)];
  const auto entry_at = [middle, width = size_.x](uint32_t step) -> Entry& {
    return middle[steps[step].x + steps[step].y * width];
  };
  const float here = middle->distance;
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
      const Vec between = aim + own.shift() - other.shift();
      aim = length(between) > 0.01F ? between : aim * 0.01F;
      cost = std::max(length(aim), bucket_width);
    } else if (step % 2 == 0) {
      // The way from `next` may pass between this cell and a nearer one beside it.
      const auto drop_towards = [&](uint32_t side, uint32_t diagonal) {
        const bool open = own.leads(side) && other.leads(diagonal) &&
                          (!own.tight || grid.node(cell + steps[side]).centred());
        return open ? std::clamp(here - entry_at(side).distance, 0.0F, cost / 2) : 0;
      };
      const float left = drop_towards((step + 2) % 8, (step + 3) % 8);
      const float right = drop_towards((step + 6) % 8, (step + 5) % 8);
      cost = std::sqrt(1 - square(std::max(left, right)));
      aim = aim + left_of(aim) * ((left >= right ? -left : right) / cost);
    }
    offer(entry_at(step), next, here + cost, aim);
  }
}

}  // namespace beset::internal
