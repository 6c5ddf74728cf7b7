#include "nav/routing/router.h"

#include "nav/nav_query.h"
#include "nav/routing/detours.h"

namespace beset::internal {

Router::Router(const Allocator& allocator, const Scenery& scenery)
    : source_(allocator),
      scenery_(scenery),
      pool_(allocator),
      obstructions_(pool_.allocator()),
      patches_(pool_.allocator()),
      stand_ins_(pool_.allocator()) {}

void Router::open_tick(const RouteView& view, uint32_t most_cells) {
  budget_.renew(view.tick, view.agents.count(), most_cells);
  obstructions_.find(view);
}

void Router::find_detours(const RouteView& view) {
  internal::find_detours(view, *this, view.tick.works_ahead ? Askers::urgent : Askers::all);
}

void Router::renew_detours(const RouteView& view) {
  internal::find_detours(view, *this, Askers::routine);
}

bool Router::goes_straight(const Errand& errand, float sight) const {
  const Walls walls = walls_for(errand);
  return in_plain_reach(walls, errand.anchor) &&
         walls.is_easy_going(errand.body.centre, errand.anchor.centre) &&
         !obstructions_.lie_across(errand.body, errand.anchor, sight);
}

bool Router::goes_straight_to_shoot(const Errand& errand, float reach, beset_simd simd) const {
  const Walls walls = walls_for(errand);
  const Spot& body = errand.body;
  const Vec offset = errand.anchor.centre - body.centre;
  const float range = reach + body.radius + errand.anchor.radius;
  const float rise = std::abs(errand.anchor.height - body.height);
  const bool is_level = !walls.is_on_surface() || rise < scenery_.surface.headroom;
  const float travel = std::max(length(offset) - range, 0.0F);
  if (!is_level && length_squared(offset) + square(rise) > square(range)) {
    return false;
  }
  const Vec stop = body.centre + normalized_or(offset, {}) * travel;
  return (travel == 0 ||
          (walls.is_clear(body.centre, stop, sweep_radius(body.centre, body.radius)) &&
           walls.is_easy_going(body.centre, stop))) &&
         has_line_of_sight(scenery_, walls.locate(stop), errand.kind.tallness(body.radius),
                           errand.anchor, simd);
}

Detour Router::way_off_obstruction(const Errand& errand, const Detour& usual, const Tick& tick) {
  constexpr float step_in_radii = 2;
  const Spot& body = errand.body;
  const Obstruction* other = obstructions_.touching(body);
  const Vec away = other != nullptr ? normalized_or(body.centre - other->body.centre, {}) : Vec{};
  const Vec back = body.centre + away * (step_in_radii * body.radius);
  const Walls walls = walls_for(errand);
  if (dot(usual.direction, away) >= 0 ||
      !walls.is_clear(body.centre, back, sweep_radius(body.centre, body.radius))) {
    return usual;
  }
  Errand from_further = errand;
  from_further.body = walls.locate(back);
  uint32_t choice = 0;
  const Detour other_way = detour_for(from_further, choice, tick);
  return dot(other_way.direction, away) > 0 ? Detour{other_way.direction} : usual;
}

// The nearest crossing of the coarsest grid that will do. It depends on the end alone, so a body
// cannot dither between two.
Spot Router::stand_in_for(const LooseEnd& loose) const {
  constexpr float roomy_in_radii =
      3;  // on a finer grid, it is near enough to need only a thin line
  const Spot& end = loose.end;
  const float radius = loose.radius;
  const Walls walls = Walls(scenery_, loose.filter).from(end.with_radius(radius));
  const Vec origin = in_plan(scenery_.origin);
  for (int halvings = 0;; ++halvings) {
    const float size = loose.slack / static_cast<float>(1 << halvings);
    const Vec cells = (end.centre - origin) * (1 / size);
    const Vec point = origin + Vec{std::floor(cells.x + 0.5F), std::floor(cells.y + 0.5F)} * size;
    const Spot place = walls.locate(point);
    const auto serves = [&] {
      return size < roomy_in_radii * radius
                 ? walls.is_clear(end.centre, point, 0)
                 : walls.room_in_bounds(point) > radius && in_plain_reach(walls.from(place), end) &&
                       walls.is_clear(end.centre, point, 0);
    };
    if ((!walls.is_on_surface() || place.is_grounded()) && (size <= radius / 2 || serves())) {
      return place.with_radius(radius);
    }
    if (size <= radius / 2) {
      return end;
    }
  }
}

Errand Router::shared(const Errand& errand) {
  Errand result = errand;
  if (errand.slack > 0) {
    const LooseEnd loose{errand.anchor, errand.kind.radius, errand.slack, errand.filter};
    result.anchor =
        stand_ins_.recall(loose, Walls(scenery_).revision(), [&] { return stand_in_for(loose); });
  }
  return result;
}

std::optional<Vec> Router::escape(const Errand& errand, const Tick& tick) {
  // Where the threat is matters more than where a goal is.
  constexpr float share_of_slack = 0.25F;
  Errand closer = errand;
  closer.slack *= share_of_slack;
  return way_out(shared(closer), tick);
}

std::optional<float> Router::walking_distance(const Errand& errand, uint32_t flags, float most,
                                              const Tick& tick) {
  if (goes_straight(errand)) {
    return length(errand.anchor.centre - errand.body.centre);
  }
  return distance(shared(errand), (flags & route_flag::no_route) != 0,
                  (flags & route_flag::window) >> route_flag::window_shift, most, tick);
}

void Router::trace_route(const Errand& errand, uint32_t flags, float most, RouteTracer& tracer) {
  const bool goes_behind = (flags & route_flag::back_way) != 0;
  trace(shared(errand), goes_behind ? std::optional(flags & route_flag::side) : std::nullopt, most,
        tracer);
}

void Router::note_change(const RouteView& view, const Box& change, Changed what) {
  look_sooner_near(view, change, absorb(change, what));
}

float gate_of(const Lattice& lattice) {
  constexpr float gate_in_radii = 12;
  constexpr float least_cells = 5;
  constexpr float most_cells = 24;
  return std::clamp(gate_in_radii * lattice.profile.radius * lattice.per_length, least_cells,
                    most_cells);
}

bool is_hemmed_in(const Walls& walls, const Lattice& lattice, bool was) {
  constexpr int least_blocked = 5;  // of the eight directions
  const Vec anchor = walls.spot().centre;
  const float reach = gate_of(lattice) * lattice.spacing;
  const auto blocked = std::ranges::count_if(steps, [&](Cell step) {
    const Vec end = anchor + normalized_or(step.as_vec(), {}) * reach;
    return walls.room_in_bounds(end) < 0 || walls.open_share(anchor, end) < 1;
  });
  // A little less keeps it so, or those on their way would turn back at every junction.
  return blocked >= least_blocked - (was ? 1 : 0);
}

float safe_distance(const Lattice& lattice) {
  const int32_t tiles = lattice.near_cells / tile_cells;
  return (static_cast<float>(tiles) - 0.5F) * tile_cells;
}

bool needs_escape_route(const Walls& walls, const Lattice& lattice, const Errand& errand) {
  constexpr float least_run_in_radii = 8;
  const Spot& body = errand.body;
  const Vec away = body.centre - errand.anchor.centre;
  const float to_go = safe_distance(lattice) * lattice.spacing - length(away);
  const Vec end =
      body.centre + normalized_or(away, {1, 0}) * std::max(to_go, least_run_in_radii * body.radius);
  return to_go > -lattice.near_length() &&
         (walls.room_in_bounds(end) < body.radius ||
          !walls.is_clear(body.centre, end, sweep_radius(body.centre, body.radius)));
}

float cost_of_refuge(float distance, bool is_dead_end, const Lattice& lattice) {
  constexpr float dead_end_cost = 10;
  constexpr float more_until_safe = 3;
  return (is_dead_end ? dead_end_cost : 0) -
         (distance + more_until_safe * std::min(distance, safe_distance(lattice)));
}

uint8_t danger_toll(float distance, const Lattice& lattice) {
  constexpr float wary_in_radii = 10;
  const float wary = std::max(wary_in_radii * lattice.profile.radius * lattice.per_length, 4.0F);
  const float danger = std::clamp(1.5F * (1 - distance / wary), 0.0F, 1.0F);
  return static_cast<uint8_t>(square(danger) * highest_toll);
}

}  // namespace beset::internal
