#include "nav/grid/route.h"

namespace beset::internal {
namespace {

struct Waypoint {
  const DistanceField::Entry* entry;
  Vec position;
};

// Of the nodes round a body, the one nearest the target that it can step to. A body that heads for
// it keeps it in view, so each choice is at least as good as the last and there is no going round
// in circles. Failing that, the closest node in view.
std::optional<Waypoint> best_waypoint(NavGrid& grid, const DistanceField& field, Cell cell,
                                      Vec position) {
  std::array<Waypoint, steps.size() + 1> all;
  Waypoint* end = all.data();
  // A back way may run beside the cells round the target that it must not enter.
  const DistanceField::Entry* own = field.find(cell);
  const float least = own != nullptr && field.recipe().purpose == Recipe::Purpose::back_way
                          ? own->distance - longest_step * grid.cost_at(cell, false)
                          : 0;
  // Between two ways that are as long, it must pick the one that it also runs parallel to.
  const Vec aim = own != nullptr && grid.node(cell).plain ? own->aim() : Vec{};
  for (uint32_t step = 0; step <= steps.size(); ++step) {
    const Cell other = step < steps.size() ? cell + steps[step] : cell;
    if (const DistanceField::Entry* entry = grid.holds(other) ? field.find(other) : nullptr;
        entry != nullptr && entry->distance >= least && dot((other - cell).as_vec(), aim) >= 0) {
      *end++ = {entry, grid.position(other)};
    }
  }
  const auto first_that = [&](auto rank, auto accepts) -> std::optional<Waypoint> {
    // Picked one by one, since the first usually does, and a sort would not settle ties portably.
    for (Waypoint* next = all.data(); next != end; ++next) {
      std::iter_swap(next, std::ranges::min_element(next, end, {}, rank));
      if (accepts(next->position)) {
        return *next;
      }
    }
    return std::nullopt;
  };
  const auto best =
      first_that([](const Waypoint& next) { return next.entry->distance; },
                 [&](Vec node) {
                   return grid.passable(position, node, sweep_radius(position, grid.radius()));
                 });
  return best ? best
              : first_that(
                    [&](const Waypoint& next) { return length_squared(next.position - position); },
                    [&](Vec node) { return grid.walls().is_clear(position, node, 0); });
}

// Among walls, the way from a cell's node may not suit a body that is elsewhere in the cell.
std::optional<Vec> direction_among_walls(NavGrid& grid, const DistanceField& field, Cell cell,
                                         Vec position, Vec anchor) {
  constexpr float rounding_slack = 0.9F;
  constexpr float agreeing_cosine = 0.5F;
  const DistanceField::Entry* own = field.find(cell);
  // A gathering's sources are all as good, so it would drift from one to the next.
  if (own != nullptr && own->is_source() && field.recipe().purpose == Recipe::Purpose::gathering) {
    return Vec{};
  }
  // Keeping parallel to the node's way, where there is room, keeps a crowd abreast.
  const Vec parallel = own != nullptr ? own->aim() * grid.spacing() : Vec{};
  const auto has_room = [&] {
    return parallel != Vec{} && grid.walls().is_clear(position, position + parallel,
                                                      sweep_radius(position, grid.radius()));
  };
  const bool is_plain = grid.node(cell).plain;
  if (is_plain && has_room()) {
    return parallel;
  }
  const std::optional<Waypoint> waypoint = best_waypoint(grid, field, cell, position);
  if (!waypoint) {
    return std::nullopt;
  }
  // A body that is already on the way from that node carries on.
  const bool is_last = waypoint->entry->is_source();
  const Vec after = is_last ? anchor : waypoint->position + waypoint->entry->aim() * grid.spacing();
  const float astray = length(position - nearest_on_segment(position, waypoint->position, after));
  const bool is_on_path =
      astray < grid.radius() * (1 - brush_share) &&
      (is_last ||
       grid.walls().is_clear(position, after, rounding_slack * brush_share * grid.radius()));
  if (is_on_path && is_last) {
    return Vec{};
  }
  const Vec direction = (is_on_path ? after : waypoint->position) - position;
  const bool agrees =
      dot(direction, parallel) > agreeing_cosine * length(direction) * length(parallel);
  return agrees && !is_plain && has_room() ? parallel : direction;
}

// From the newest search that has an answer.
Guidance guidance_in(FollowingField& following, NavGrid& grid, Cell cell, Vec position,
                     Vec anchor) {
  const bool is_tight = grid.node(cell).tight;
  for (const DistanceField* field : following.ask()) {
    if (field == nullptr || !field->in_window(cell) ||
        (field->recipe().purpose == Recipe::Purpose::patch && !field->is_inside_rim(cell))) {
      continue;
    }
    const DistanceField::Entry* entry = field->find(cell);
    const std::optional<Vec> direction =
        is_tight ? direction_among_walls(grid, *field, cell, position, anchor)
                 : (entry != nullptr ? std::optional(entry->aim()) : std::nullopt);
    if (direction) {
      return {field->touches_anchor() ? Guidance::Status::open : Guidance::Status::cut_off,
              *direction};
    }
  }
  return {};
}

}  // namespace

Guidance Route::guidance_from(NavGrid& nodes, Vec position, std::span<const Site> sites) {
  const Cell cell = nodes.cell_at(position);
  // Going straight leads into the grid.
  if (!nodes.holds(cell)) {
    return {Guidance::Status::open, {}};
  }
  const auto is_near = [&](Vec place, int32_t more) {
    return length_squared(place - position) <
           square(static_cast<float>(nodes.near_cells() + more) * nodes.spacing());
  };
  Guidance guidance;
  const auto answers = [&](FollowingField& field) {
    guidance = guidance_in(field, nodes, cell, position, anchor);
    return guidance.status != Guidance::Status::unknown;
  };
  if (is_near(anchor, 0) && answers(nearby)) {
    return guidance;
  }
  // Lures draw only those near them, and most never need the large field.
  wants_whole = wants_whole || !is_near(anchor, 0) || nearby.finished() != nullptr;
  if (!has_whole) {
    return guidance;
  }
  constexpr int32_t patch_margin = 4;  // in cells
  whole.ask();
  const DistanceField* last = whole.finished();
  for (size_t site = 0; last != nullptr && site < sites.size(); ++site) {
    if (sites[site].edition > last->recipe().edition && is_near(sites[site].place, patch_margin) &&
        answers(patches[site])) {
      return guidance;
    }
  }
  if (answers(whole) || last == nullptr) {
    return guidance;
  }
  answers(gathering);
  return {Guidance::Status::cut_off, guidance.detour};
}

bool Route::has_back_way(NavGrid& nodes, Vec position, uint32_t side, bool has_begun) {
  const Cell cell = nodes.cell_at(position);
  constexpr float least_stretch = 1.15F;  // over the straight line
  const float straight = length(anchor - position) / nodes.spacing();
  for (const DistanceField* field : back_ways[side].ask()) {
    if (const DistanceField::Entry* entry = field != nullptr ? field->find(cell) : nullptr) {
      return entry->distance >
             std::max(gate_of(nodes), has_begun ? 0 : least_stretch * straight + 2);
    }
  }
  return false;
}

std::optional<Vec> Route::back_way_from(NavGrid& nodes, Vec position, uint32_t side) {
  const Cell cell = nodes.cell_at(position);
  const Guidance guidance =
      nodes.holds(cell) ? guidance_in(back_ways[side], nodes, cell, position, anchor) : Guidance{};
  return guidance.status == Guidance::Status::open ? std::optional(guidance.detour) : std::nullopt;
}

std::optional<Vec> Route::point_after(const NavGrid& nodes, Vec point, uint32_t path_flags) const {
  const Cell cell = nodes.cell_at(point);
  const bool goes_behind = (path_flags & route_flag::back_way) != 0;
  for (const DistanceField* field :
       {goes_behind ? back_ways[path_flags & route_flag::side].finished() : nullptr,
        nearby.finished(), whole.finished()}) {
    const DistanceField::Entry* entry =
        field != nullptr && nodes.holds(cell) ? field->find(cell) : nullptr;
    if (entry != nullptr) {
      const Vec from = nodes.tight_position(cell).value_or(point);
      return entry->is_source() ? std::nullopt
                                : std::optional(from + entry->aim() * nodes.spacing());
    }
  }
  return std::nullopt;
}

bool Route::is_hemmed_in(const NavGrid& nodes, const Tick& tick) {
  if (tick.number >= next_look) {
    next_look = tick.number + tick.period(seconds_between::slow_checks);
    const float reach = gate_of(nodes) * nodes.spacing();
    const auto blocked = std::ranges::count_if(steps, [&](Cell step) {
      const Vec end = anchor + normalized_or(step.as_vec(), {}) * reach;
      return nodes.walls().room_in_bounds(end) < 0 || nodes.walls().open_share(anchor, end) < 1;
    });
    // A little less keeps it so, or those on their way would turn back at every junction.
    constexpr int least_blocked = 5;  // of the eight directions
    is_hemmed = blocked >= least_blocked - (is_hemmed ? 1 : 0);
  }
  return is_hemmed;
}

}  // namespace beset::internal
