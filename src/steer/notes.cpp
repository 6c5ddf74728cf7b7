#include "steer/notes.h"

#include <tuple>

#include "steer/behaviour.h"

namespace beset::internal {

namespace {

constexpr float full_pull_in_radii = 4;
constexpr float goal_in_radii = 0.4F;
constexpr uint32_t most_routes_shown = 256;
constexpr uint32_t most_steps_shown = 2048;

auto key_of(const beset_debug_shape& shape) {
  return std::tuple(shape.enemy.generation != 0, shape.enemy.slot, shape.layer,
                    std::string_view(shape.behaviour), shape.from.x, shape.from.y, shape.from.z,
                    shape.to.x, shape.to.y, shape.to.z, shape.radius);
}

}  // namespace

void Notes::forget() {
  shapes.clear();
  reasons.clear();
}

void Notes::begin_tick(const Horde& horde) {
  shapes.clear();
  for (uint32_t row = 0; row < horde.count(); ++row) {
    Reasons& own = reasons[horde.columns.slot[row]];
    own = {};
    own.generation = horde.handle_of(row).generation;
    for (const Steer& steer : horde.state_of(row).steering()) {
      own.pulls[own.pull_count++].behaviour = behaviour_of(steer).name;
    }
  }
}

void Notes::add(beset_debug_layer layer, beset_enemy enemy, const char* behaviour, Vec from, Vec to,
                float radius) {
  (void)shapes.push({layer, enemy, behaviour, outer(from), outer(to), radius});
}

void Notes::add_pull(const Horde& horde, uint32_t row, uint32_t position, Vec pull) {
  beset_pull& noted = reasons[horde.columns.slot[row]].pulls[position];
  noted.pull = outer(pull);
  if (pull != Vec{}) {
    const Vec from = horde.columns.position.get(row);
    add(BESET_DEBUG_PULL, horde.handle_of(row), noted.behaviour, from,
        from + pull * (full_pull_in_radii * horde.columns.radius[row]), 0);
  }
}

void Notes::add_blend(const Horde& horde, uint32_t row, Vec blend) {
  reasons[horde.columns.slot[row]].blend = outer(blend);
}

void Notes::add_goal(const Horde& horde, uint32_t row, const char* behaviour, Vec goal) {
  std::optional<beset_vec3>& first = reasons[horde.columns.slot[row]].goal;
  first = first.value_or(outer(goal));
  add(BESET_DEBUG_GOAL, horde.handle_of(row), behaviour, goal, goal,
      goal_in_radii * horde.columns.radius[row]);
}

void Notes::add_ray(const Horde& horde, uint32_t row, const char* behaviour, Vec run, bool hit) {
  const Vec from = horde.columns.position.get(row);
  add(hit ? BESET_DEBUG_HIT_RAY : BESET_DEBUG_CLEAR_RAY, horde.handle_of(row), behaviour, from,
      from + run, 0);
}

void Notes::add_routes(const Horde& horde, const Targets& targets, const Routes& routes) {
  const Columns& columns = horde.columns;
  const uint32_t every = (horde.row_of_slot.count() + most_routes_shown - 1) / most_routes_shown;
  for (uint32_t row = 0; row < horde.count(); ++row) {
    if (columns.slot[row] % every == 0 && columns.target[row] != no_target &&
        (columns.marks[row] & mark::way_blocked) != 0) {
      if (const Route* route =
              routes.known_route({targets.handle_of(columns.target[row]), {}}, horde, row)) {
        add_route(horde, row, *route, routes.grid_of(*route));
      }
    }
  }
}

// Steps that keep to a line make one leg.
void Notes::add_route(const Horde& horde, uint32_t row, const Route& route, const NavGrid& grid) {
  Vec corner = horde.columns.position.get(row);
  Vec point = corner;
  const auto end_leg = [&] {
    if (point != corner) {
      add(BESET_DEBUG_ROUTE, horde.handle_of(row), "route", corner, point, 0);
    }
    corner = point;
  };
  for (uint32_t step = 0; step < most_steps_shown; ++step) {
    const std::optional<Vec> next = route.point_after(grid, point, horde.columns.route_notes[row]);
    if (!next) {
      break;
    }
    if (length(point - nearest_on_segment(point, corner, *next)) > 0.05F * grid.spacing()) {
      end_leg();
    }
    point = *next;
  }
  end_leg();
}

void Notes::add_circle(beset_debug_layer layer, const char* behaviour, Vec centre, float radius) {
  if (radius > 0 && radius < infinity) {
    add(layer, {}, behaviour, centre, centre, radius);
  }
}

void Notes::add_box(const char* behaviour, const Box& box) {
  const std::array corners{box.low, Vec{box.high.x, box.low.y}, box.high,
                           Vec{box.low.x, box.high.y}, box.low};
  for (size_t side = 0; side < 4 && length(box.high - box.low) < infinity; ++side) {
    add(BESET_DEBUG_ZONE, {}, behaviour, corners[side], corners[side + 1], 0);
  }
}

void Notes::end_tick() {
  std::ranges::sort(shapes, {}, key_of);
  shapes.truncate(shapes.size() - std::ranges::unique(shapes, {}, key_of).size());
}

}  // namespace beset::internal
