// The routes in a snapshot. A field depends on the crowds and walls of every tick that it was
// searched in, so it cannot be computed again, and is stored. A grid's nodes can be, and are not.
#include "nav/grid/route_cache.h"

namespace beset::internal {

namespace {

// Raise it with any change to what is stored here, or to how fields are searched.
constexpr uint32_t routes_version = 1;

bool is_distance(const DistanceField::Entry& entry) {
  return entry.distance >= 0 && entry.distance < 1e9F;
}

bool is_scale(float size) { return size >= limits::smallest_length / 1e4F && size <= vast; }

}  // namespace

void NavGrid::serialize(Serializer& serializer, const Allocator& allocator,
                        const Scenery& scenery) {
  serializer(profile_.radius, profile_.flies_over, near_cells_, core_, covered_, spacing_,
             fits_tiles_, origin_, size_.x, size_.y, kept_until);
  if (serializer.reads()) {
    const auto [width, height] = size_;
    if (!serializer.require(std::min(width, height) > 0 &&
                                static_cast<float>(int64_t{width} * height) <= 2 * most_cells &&
                                is_scale(profile_.radius) && is_scale(spacing_) &&
                                near_cells_ > 0 && near_cells_ <= 64,
                            "a route's grid")) {
      return;
    }
    scenery_ = &scenery;
    per_length_ = 1 / spacing_;
    nodes_ = Buffer<Node>(allocator);
    crowding = Crowding(allocator, profile_.radius * per_length_);
    if (!serializer.allocated(allocate())) {
      return;
    }
  }
  crowding.serialize(serializer);
}

void Crowding::serialize(Serializer& serializer) {
  serializer(ticks_to_fade_, has_any_);
  if (ticks_to_fade_ > 0) {
    serializer.block(blocks_.data(), blocks_.size());
  }
}

// In runs, without the cells that the search has not come to.
void DistanceField::serialize_entries(Serializer& serializer) {
  const auto cells = static_cast<size_t>(cell_count());
  const uint32_t count = serializer.length(entries_.size(), cells, 0);
  if (serializer.reads() &&
      !(serializer.require(count == cells || phase_ == Phase::clearing, "a field") &&
        serializer.allocated(entries_.resize(count)))) {
    return;
  }
  for (Entry* next = entries_.begin(); next != entries_.end() && !serializer.failed();) {
    const auto left = static_cast<size_t>(entries_.end() - next);
    Entry* first = serializer.reads() ? next : std::find_if(next, entries_.end(), is_distance);
    const uint32_t gap = serializer.length(static_cast<size_t>(first - next), left, 0);
    const uint32_t run = serializer.length(
        static_cast<size_t>(std::find_if_not(first, entries_.end(), is_distance) - first),
        left - gap);
    serializer.block(next + gap, run);
    serializer.require(
        !serializer.reads() ||
            (gap + run > 0 && std::all_of(next + gap, next + gap + run, is_distance)),
        "a distance");
    next += gap + run;
  }
}

// The cells that a search has yet to go on from.
void DistanceField::serialize_front(Serializer& serializer, const NavGrid& grid) {
  const auto serialize_cell = [&](Cell& cell) {
    serializer(cell.x, cell.y);
    return serializer.require(grid.holds(cell) && in_window(cell), "a search's front");
  };
  for (uint32_t& head : heads_) {
    size_t count = 0;
    for (uint32_t place = head; place != 0; place = queue_[place].next) {
      ++count;
    }
    const uint32_t stored = serializer.length(count, UINT32_MAX, 8);
    if (serializer.reads() && stored > 0 && serializer.allocated(queue_.reserve_more(stored))) {
      head = queue_.count();
      for (uint32_t index = 1; index <= stored; ++index) {
        queue_.push_reserved({{}, index < stored ? head + index : 0});
      }
      queued_ += stored;
    }
    for (uint32_t place = head; place != 0; place = queue_[place].next) {
      Cell& cell = queue_[place].cell;
      const auto is_reached = [&] {
        const size_t index = index_of(cell);
        return index < entries_.size() && is_distance(entries_[index]);
      };
      serializer.require(serialize_cell(cell) && is_reached(), "a search's front");
    }
  }
  const uint32_t count = serializer.length(waiting_.size(), UINT32_MAX, 16);
  if (!serializer.reads() || serializer.allocated(waiting_.resize(count))) {
    for (auto& [entry, cell] : waiting_) {
      serializer.block(&entry, 1);
      serializer.require(is_distance(entry), "a distance");
      serialize_cell(cell);
    }
  }
}

void DistanceField::serialize(Serializer& serializer, const NavGrid& grid,
                              Recipe::Purpose purpose) {
  serializer(phase_);
  if (phase_ == Phase::idle) {
    return;
  }
  serializer(recipe_.anchor, recipe_.anchor_radius, recipe_.edition, recipe_.side, touches_anchor_,
             minds_crowds_, has_tolls_, middle_.x, middle_.y, range_, settled_, bucket_, ring_);
  if (serializer.reads()) {
    if (!serializer.require(phase_ <= Phase::finished && recipe_.side < 4 &&
                                is_modest_size(recipe_.anchor_radius) && bucket_ < 1U << 31U &&
                                settled_ >= 0 && settled_ < 1e9F && grid.holds(middle_) &&
                                ring_ >= 0 && ring_ <= grid.size().x + grid.size().y,
                            "a field") ||
        !serializer.allocated(reserve(grid, purpose))) {
      return;
    }
    recipe_.purpose = purpose;
    corner_ = corner_for(middle_);
    queue_.push_reserved({});
  }
  // A hash does without them: any difference soon shows in the enemies.
  if (!serializer.hashes()) {
    serialize_entries(serializer);
  }
  if (busy() && !serializer.hashes() && !serializer.failed()) {
    serialize_front(serializer, grid);
  }
}

void FollowingField::serialize(Serializer& serializer, const NavGrid& grid, Recipe::Purpose purpose,
                               uint64_t tick) {
  serializer(started_, reviewed_, deadline_, next_deadline_, work_, expected_, wanted_, newest_);
  constexpr int64_t most_work = int64_t{1} << 40;
  if (!serializer.require(newest_ < 2 && std::min(work_, expected_) >= 0 &&
                              std::max(work_, expected_) < most_work &&
                              std::max(deadline_, next_deadline_) < tick + UINT32_MAX,
                          "a search")) {
    return;
  }
  fields_[newest_].serialize(serializer, grid, purpose);
  // The older serves only until the newer is finished.
  if (!fields_[newest_].is_finished() && !serializer.failed()) {
    fields_[1 - newest_].serialize(serializer, grid, purpose);
  }
}

void Route::serialize(Serializer& serializer, std::span<const NavGrid> grids, uint64_t tick) {
  serializer(destination.target, destination.place, anchor, grid, last_used, near_edition,
             next_look, is_hemmed, wants_whole, has_whole);
  if (!serializer.require(grid < grids.size(), "a route")) {
    return;
  }
  nearby.serialize(serializer, grids[grid], Recipe::Purpose::nearby, tick);
  whole.serialize(serializer, grids[grid], Recipe::Purpose::whole, tick);
  gathering.serialize(serializer, grids[grid], Recipe::Purpose::gathering, tick);
  for (FollowingField& field : patches) {
    field.serialize(serializer, grids[grid], Recipe::Purpose::patch, tick);
  }
  for (FollowingField& field : back_ways) {
    field.serialize(serializer, grids[grid], Recipe::Purpose::back_way, tick);
  }
}

void RouteCache::serialize(Serializer& serializer, uint64_t tick) {
  serializer.derived_field("grid_routes", routes_version, [&] { serialize_all(serializer, tick); });
}

void RouteCache::serialize_all(Serializer& serializer, uint64_t tick) {
  serializer(edition_, roams_, full_until_);
  for (Site& site : sites_) {
    serializer(site.place, site.edition);
  }
  const uint32_t grids = serializer.length(grids_.size(), most_routes + limits::kinds);
  const uint32_t count = serializer.length(routes_.size(), most_routes);
  if (serializer.reads() && !serializer.allocated(grids_.resize(grids) && routes_.reserve(count) &&
                                                  searches_.reserve(count * most_searches_each))) {
    return;
  }
  for (NavGrid& grid : grids_) {
    grid.serialize(serializer, *allocator_, scenery_);
  }
  for (uint32_t index = 0; index < count && !serializer.failed(); ++index) {
    if (serializer.reads()) {
      routes_.push_reserved(Route(*allocator_, {}, 0));
    }
    routes_[index].serialize(serializer, grids_, tick);
  }
  serializer.block(hints_.data(), count > 0 ? hints_.size() : 0);
}

}  // namespace beset::internal
