// The routes in a snapshot. A field depends on the crowds and walls of every tick that it was
// searched in, so it cannot be computed again, and is stored. A grid's nodes can be, and are not.
//
// This section is last, and has its own version. A release that searches in another way passes over
// an older one, and starts its routes afresh.
#include "snapshot/carrier.h"

namespace beset::internal {

namespace {

constexpr uint32_t routes_version = 1;

bool is_distance(const Field::Entry& entry) { return entry.distance >= 0 && entry.distance < 1e9F; }

bool is_scale(float size) { return size >= limits::smallest_length / 1e4F && size <= vast; }

}  // namespace

void Carrier::carry_grid(NavGrid& grid) {
  archive_(grid.gait_.radius, grid.gait_.flies_over, grid.near_cells_, grid.core_, grid.covered_,
           grid.spacing_, grid.fits_tiles_, grid.origin_, grid.size_.x, grid.size_.y,
           grid.kept_until);
  Crowding& crowding = grid.crowding;
  if (archive_.reads()) {
    const auto [width, height] = grid.size_;
    if (!archive_.require(
            std::min(width, height) > 0 &&
                static_cast<float>(int64_t{width} * height) <= 2 * NavGrid::most_cells &&
                is_scale(grid.gait_.radius) && is_scale(grid.spacing_) && grid.near_cells_ > 0 &&
                grid.near_cells_ <= 64,
            "a route's grid")) {
      return;
    }
    grid.scenery_ = &running_.scenery;
    grid.per_length_ = 1 / grid.spacing_;
    grid.nodes_ = Buffer<Node>(world_.allocator);
    crowding = Crowding(world_.allocator, grid.gait_.radius * grid.per_length_);
    if (!archive_.allocated(grid.allocate())) {
      return;
    }
  }
  archive_(crowding.ticks_to_fade_, crowding.has_any_);
  if (crowding.ticks_to_fade_ > 0) {
    archive_.block(crowding.blocks_.data(), crowding.blocks_.size());
  }
}

// In runs, without the cells that the search has not come to.
void Carrier::carry_entries(Field& field) {
  Buffer<Field::Entry>& entries = field.entries_;
  const auto cells = static_cast<size_t>(field.cell_count());
  const uint32_t count = archive_.length(entries.size(), cells, 0);
  if (archive_.reads() &&
      !(archive_.require(count == cells || field.phase_ == Field::Phase::clearing, "a field") &&
        archive_.allocated(entries.resize(count)))) {
    return;
  }
  for (Field::Entry* next = entries.begin(); next != entries.end() && !archive_.failed();) {
    const auto left = static_cast<size_t>(entries.end() - next);
    Field::Entry* first = archive_.reads() ? next : std::find_if(next, entries.end(), is_distance);
    const uint32_t gap = archive_.length(static_cast<size_t>(first - next), left, 0);
    const uint32_t run = archive_.length(
        static_cast<size_t>(std::find_if_not(first, entries.end(), is_distance) - first),
        left - gap);
    archive_.block(next + gap, run);
    archive_.require(!archive_.reads() ||
                         (gap + run > 0 && std::all_of(next + gap, next + gap + run, is_distance)),
                     "a distance");
    next += gap + run;
  }
}

// The cells that a search has yet to go on from.
void Carrier::carry_front(Field& field, const NavGrid& grid) {
  const auto carry_cell = [&](Cell& cell) {
    archive_(cell.x, cell.y);
    return archive_.require(grid.holds(cell) && field.in_window(cell), "a search's front");
  };
  for (uint32_t& head : field.heads_) {
    size_t count = 0;
    for (uint32_t place = head; place != 0; place = field.queue_[place].next) {
      ++count;
    }
    const uint32_t carried = archive_.length(count, UINT32_MAX, 8);
    if (archive_.reads() && carried > 0 && archive_.allocated(field.queue_.reserve_more(carried))) {
      head = field.queue_.count();
      for (uint32_t index = 1; index <= carried; ++index) {
        field.queue_.push_reserved({{}, index < carried ? head + index : 0});
      }
      field.queued_ += carried;
    }
    for (uint32_t place = head; place != 0; place = field.queue_[place].next) {
      Cell& cell = field.queue_[place].cell;
      const auto is_reached = [&] {
        const size_t index = field.index_of(cell);
        return index < field.entries_.size() && is_distance(field.entries_[index]);
      };
      archive_.require(carry_cell(cell) && is_reached(), "a search's front");
    }
  }
  const uint32_t count = archive_.length(field.waiting_.size(), UINT32_MAX, 16);
  if (!archive_.reads() || archive_.allocated(field.waiting_.resize(count))) {
    for (auto& [entry, cell] : field.waiting_) {
      archive_.block(&entry, 1);
      archive_.require(is_distance(entry), "a distance");
      carry_cell(cell);
    }
  }
}

void Carrier::carry_field(Field& field, const NavGrid& grid, Recipe::Purpose purpose) {
  Recipe& recipe = field.recipe_;
  archive_(field.phase_);
  if (field.phase_ == Field::Phase::idle) {
    return;
  }
  archive_(recipe.anchor, recipe.anchor_radius, recipe.edition, recipe.side, field.touches_anchor_,
           field.minds_crowds_, field.has_tolls_, field.middle_.x, field.middle_.y, field.range_,
           field.settled_, field.bucket_, field.ring_);
  if (archive_.reads()) {
    if (!archive_.require(field.phase_ <= Field::Phase::finished && recipe.side < 4 &&
                              is_modest_size(recipe.anchor_radius) && field.bucket_ < 1U << 31U &&
                              field.settled_ >= 0 && field.settled_ < 1e9F &&
                              grid.holds(field.middle_) && field.ring_ >= 0 &&
                              field.ring_ <= grid.size().x + grid.size().y,
                          "a field") ||
        !archive_.allocated(field.reserve(grid, purpose))) {
      return;
    }
    recipe.purpose = purpose;
    field.corner_ = field.corner_for(field.middle_);
    field.queue_.push_reserved({});
  }
  // A hash does without them: any difference soon shows in the enemies.
  if (!archive_.hashes()) {
    carry_entries(field);
  }
  if (field.busy() && !archive_.hashes() && !archive_.failed()) {
    carry_front(field, grid);
  }
}

void Carrier::carry_following(FollowingField& field, const NavGrid& grid, Recipe::Purpose purpose) {
  archive_(field.started_, field.reviewed_, field.deadline_, field.next_deadline_, field.work_,
           field.expected_, field.wanted_, field.newest_);
  constexpr int64_t most_work = int64_t{1} << 40;
  if (!archive_.require(
          field.newest_ < 2 && std::min(field.work_, field.expected_) >= 0 &&
              std::max(field.work_, field.expected_) < most_work &&
              std::max(field.deadline_, field.next_deadline_) < world_.tick + UINT32_MAX,
          "a search")) {
    return;
  }
  carry_field(field.fields_[field.newest_], grid, purpose);
  // The older serves only until the newer is finished.
  if (!field.fields_[field.newest_].is_finished() && !archive_.failed()) {
    carry_field(field.fields_[1 - field.newest_], grid, purpose);
  }
}

void Carrier::carry_route(Route& route) {
  using enum Recipe::Purpose;
  archive_(route.destination.target, route.destination.place, route.anchor, route.grid,
           route.last_used, route.near_edition, route.next_look, route.is_hemmed, route.wants_whole,
           route.has_whole);
  if (!archive_.require(route.grid < world_.routes.grids_.size(), "a route")) {
    return;
  }
  const NavGrid& grid = world_.routes.grid_of(route);
  carry_following(route.nearby, grid, nearby);
  carry_following(route.whole, grid, whole);
  carry_following(route.gathering, grid, gathering);
  for (FollowingField& field : route.patches) {
    carry_following(field, grid, patch);
  }
  for (FollowingField& field : route.back_ways) {
    carry_following(field, grid, back_way);
  }
}

void Carrier::carry_routes() {
  Routes& routes = world_.routes;
  uint32_t version = routes_version;
  archive_(version);
  if (version != routes_version) {
    archive_.skip(archive_.left());
    return;
  }
  archive_(routes.edition_, routes.roams_, routes.full_until_);
  for (Site& site : routes.sites_) {
    archive_(site.place, site.edition);
  }
  const uint32_t grids = archive_.length(routes.grids_.size(), Routes::most_routes + limits::kinds);
  const uint32_t count = archive_.length(routes.routes_.size(), Routes::most_routes);
  if (archive_.reads() &&
      !archive_.allocated(routes.grids_.resize(grids) && routes.routes_.reserve(count) &&
                          routes.searches_.reserve(count * Routes::most_searches_each))) {
    return;
  }
  for (NavGrid& grid : routes.grids_) {
    carry_grid(grid);
  }
  for (uint32_t index = 0; index < count && !archive_.failed(); ++index) {
    if (archive_.reads()) {
      routes.routes_.push_reserved(Route(world_.allocator, {}, 0));
    }
    carry_route(routes.routes_[index]);
  }
  archive_.block(routes.hints_.data(), count > 0 ? routes.hints_.size() : 0);
}

}  // namespace beset::internal
