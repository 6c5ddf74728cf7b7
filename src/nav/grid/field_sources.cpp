// Where each sort of search starts from.
#include <tuple>

#include "nav/grid/distance_field.h"

namespace beset::internal {

namespace {

// How far, in cells, to look for a place to gather when the anchor itself is out of reach.
constexpr int32_t farthest_source = 16;

int32_t whole_root(int64_t value) {
  return static_cast<int32_t>(
      std::ceil(std::sqrt(static_cast<double>(std::max<int64_t>(value, 0)))));
}

}  // namespace

int64_t DistanceField::seed_anchor(NavGrid& grid) {
  const Vec anchor = grid.nearest_inside(recipe_.anchor);
  touches_anchor_ = seed(grid, anchor, Access::body, body_reach(grid));
  if (touches_anchor_) {
    return 0;
  }
  const int32_t wide = std::max(body_reach(grid), farthest_source);
  (void)(seed(grid, anchor, Access::sight, wide) || seed(grid, anchor, Access::any, wide));
  return int64_t{4} * farthest_source * farthest_source;
}

// The sources are the nodes round the anchor that have the given access to it. Exact distances
// over a patch, and not one point, keep the directions true further out.
bool DistanceField::seed(NavGrid& grid, Vec anchor, Access access, int32_t reach) {
  const Walls walls = grid.walls();
  const Cell middle = grid.cell_at(anchor);
  const auto for_each_source = [&](auto visit) {
    for (int32_t y = -reach; y <= reach; ++y) {
      for (int32_t x = -reach; x <= reach; ++x) {
        const Cell cell = middle + Cell{x, y};
        if (!grid.holds(cell) || !in_window(cell) || !grid.node(cell).free) {
          continue;
        }
        const Vec place = grid.position(cell);
        visit(cell, length(place - anchor) / grid.spacing(), [&] {
          return access == Access::body
                     ? in_plain_reach(walls, place, grid.radius(), anchor, recipe_.anchor_radius)
                     : access == Access::any || walls.is_clear(place, anchor, 0);
        });
      }
    }
  };
  float nearest = infinity;
  for_each_source([&](Cell, float distance, auto has_access) {
    nearest = distance < nearest && has_access() ? distance : nearest;
  });
  // In cells, beyond the nearest source.
  constexpr float touching_band = 3;
  constexpr float gathering_band = 0.5F;
  const float band = access == Access::body ? touching_band : gathering_band;
  for_each_source([&](Cell cell, float distance, auto has_access) {
    if (distance <= nearest + band && has_access()) {
      offer(entries_[index_of(cell)], cell, distance - nearest, {});
    }
  });
  return nearest < infinity;
}

// Where the old routes leave the window, they are taken to hold still. So are their ends within it.
void DistanceField::copy_rim(NavGrid& grid, const DistanceField& base) {
  touches_anchor_ = base.touches_anchor_;
  const auto copy = [&](Cell cell, Vec outwards) {
    const Entry* old = grid.holds(cell) ? base.find(cell) : nullptr;
    if (old != nullptr && (old->is_source() || dot(old->aim(), outwards) > 0) &&
        grid.node(cell).free) {
      (void)waiting_.push({*old, cell});
    }
  };
  const int32_t rim = reach_ - 1;
  for (int32_t along = -rim; along <= rim; ++along) {
    for (const int32_t sign : {-1, 1}) {
      copy(middle_ + Cell{along, sign * rim}, Cell{0, sign}.as_vec());
      copy(middle_ + Cell{sign * rim, along}, Cell{sign, 0}.as_vec());
    }
  }
  constexpr int32_t source_margin = 3;  // in cells
  const int32_t reach = body_reach(grid) + source_margin;
  for (int32_t y = -reach; y <= reach; ++y) {
    for (int32_t x = -reach; x <= reach; ++x) {
      if (const Cell cell = base.middle_ + Cell{x, y}; is_inside_rim(cell)) {
        copy(cell, {});
      }
    }
  }
  std::ranges::sort(waiting_, {}, [](const Seed& seed) {
    return std::tuple(-seed.entry.distance, seed.cell.y, seed.cell.x);
  });
}

// They are too far apart to be in the ring of buckets all at once.
void DistanceField::admit_waiting() {
  if (queued_ == 0) {
    bucket_ = std::max(bucket_, bucket_of(waiting_[waiting_.size() - 1].entry.distance));
  }
  while (!waiting_.empty() && bucket_of(waiting_[waiting_.size() - 1].entry.distance) <= bucket_) {
    const auto [entry, cell] = waiting_[waiting_.size() - 1];
    waiting_.truncate(waiting_.size() - 1);
    offer(entries_[index_of(cell)], cell,
          std::max(entry.distance, static_cast<float>(bucket_) * bucket_width), entry.aim());
  }
}

// Each free node in the next ring out that no search has come to is the nearest of its region.
int64_t DistanceField::seed_ring(NavGrid& grid) {
  constexpr float past_settled = 0.01F;  // in cells
  constexpr int64_t looks_per_unit = 4;  // of work
  int64_t cells = 0;
  const int64_t inner = ring_++;
  for (int32_t y = std::max(-ring_, -middle_.y); y <= std::min(ring_, size_.y - 1 - middle_.y);
       ++y) {
    const int32_t end = whole_root(int64_t{ring_} * ring_ - int64_t{y} * y);
    for (int32_t x = whole_root(inner * inner - int64_t{y} * y); x < end; ++x) {
      for (const Cell cell : {middle_ + Cell{x, y}, middle_ + Cell{-x, y}}) {
        if (grid.holds(cell) && entries_[index_of(cell)].distance == infinity &&
            grid.node(cell).free) {
          offer(entries_[index_of(cell)], cell,
                settled_ + length((cell - middle_).as_vec()) - static_cast<float>(inner) +
                    past_settled,
                {});
        }
        ++cells;
      }
    }
  }
  return cells / looks_per_unit + 1;
}

// The search's front is dropped but on one side. What it has settled is never entered again, so
// that becomes a barrier which routes from the other sides must go round.
void DistanceField::keep_to_side() {
  const Vec side = steps[size_t{2} * recipe_.side].as_vec();
  for (uint32_t& head : heads_) {
    for (uint32_t* link = &head; *link != 0;) {
      const Cell cell = queue_[*link].cell;
      const Vec off = (cell - middle_).as_vec();
      float& distance = entries_[index_of(cell)].distance;
      if (distance >= settled_ && dot(off, side) < std::abs(cross(off, side))) {
        distance = infinity;
        *link = queue_[*link].next;
        --queued_;
      } else {
        link = &queue_[*link].next;
      }
    }
  }
}

}  // namespace beset::internal
