#include "ai/steering/debug_data.h"

#include <tuple>

#include "ai/steering/behaviour.h"

namespace beset::internal {

namespace {

constexpr float full_pull_in_radii = 4;
constexpr float goal_in_radii = 0.4F;
constexpr uint32_t most_routes_shown = 256;

Vec shown_at(const SteeringView& view, uint32_t row) {
  return view.tick.has_surface ? view.bodies.spot(row).feet() : view.bodies.position.get(row);
}

auto key_of(const beset_debug_shape& shape) {
  return std::tuple(shape.enemy.generation != 0, shape.enemy.slot, shape.layer,
                    std::string_view(shape.behaviour), shape.from.x, shape.from.y, shape.from.z,
                    shape.to.x, shape.to.y, shape.to.z, shape.radius);
}

}  // namespace

void DebugData::forget() {
  shapes.clear();
  reasons.clear();
}

void DebugData::begin_tick(const SteeringView& view) {
  shapes.clear();
  for (uint32_t row = 0; row < view.agents.count(); ++row) {
    Reasons& own = reasons[view.agents.slot[row]];
    own = {};
    own.generation = view.agents.handle_of(row).generation;
    for (const Steer& steer : view.agents.state_of(row).steering()) {
      own.pulls[own.pull_count++].behaviour = behaviour_of(steer).name;
    }
  }
}

void DebugData::add(beset_debug_layer layer, beset_enemy enemy, const char* behaviour, Vec from,
                    Vec to, float radius) {
  (void)shapes.push({layer, enemy, behaviour, outer(from), outer(to), radius});
}

void DebugData::add_pull(const SteeringView& view, uint32_t row, uint32_t position, Vec pull) {
  beset_pull& noted = reasons[view.agents.slot[row]].pulls[position];
  noted.pull = outer(pull);
  if (pull != Vec{}) {
    const Vec from = shown_at(view, row);
    add(BESET_DEBUG_PULL, view.agents.handle_of(row), noted.behaviour, from,
        from + pull * (full_pull_in_radii * view.bodies.radius[row]), 0);
  }
}

void DebugData::add_blend(const SteeringView& view, uint32_t row, Vec blend) {
  reasons[view.agents.slot[row]].blend = outer(blend);
}

void DebugData::add_goal(const SteeringView& view, uint32_t row, const char* behaviour, Vec goal) {
  std::optional<beset_vec3>& first = reasons[view.agents.slot[row]].goal;
  first = first.value_or(outer(goal));
  add(BESET_DEBUG_GOAL, view.agents.handle_of(row), behaviour, goal, goal,
      goal_in_radii * view.bodies.radius[row]);
}

void DebugData::add_ray(const SteeringView& view, uint32_t row, const char* behaviour, Vec run,
                        bool hit) {
  const Vec from = shown_at(view, row);
  add(hit ? BESET_DEBUG_HIT_RAY : BESET_DEBUG_CLEAR_RAY, view.agents.handle_of(row), behaviour,
      from, from + run, 0);
}

void DebugData::add_routes(const SteeringView& view) {
  struct Tracer final : RouteTracer {
    Tracer(DebugData& data, beset_enemy traced) : debug(data), enemy(traced) {}
    void add_leg(Vec from, Vec to) override {
      debug.add(BESET_DEBUG_ROUTE, enemy, "route", from, to, 0);
    }
    DebugData& debug;
    beset_enemy enemy;
  };
  const uint32_t every = (view.agents.room() + most_routes_shown - 1) / most_routes_shown;
  for (uint32_t row = 0; row < view.agents.count(); ++row) {
    if (view.agents.slot[row] % every == 0 && view.choice.target[row] != no_target &&
        (view.routes.flags[row] & route_flag::line_blocked) != 0) {
      const uint32_t target = view.choice.target[row];
      Tracer tracer(*this, view.agents.handle_of(row));
      view.navigator.trace_route(errand_to(view, row, target), view.routes.flags[row], infinity,
                                 tracer);
    }
  }
}

void DebugData::add_circle(beset_debug_layer layer, const char* behaviour, Vec centre,
                           float radius) {
  if (radius > 0 && radius < infinity) {
    add(layer, {}, behaviour, centre, centre, radius);
  }
}

void DebugData::add_box(const char* behaviour, const Box& box) {
  // A flat one has only its lower four edges.
  const uint32_t axes = box.low.z == box.high.z ? 2 : 3;
  for (uint32_t corner = 0; corner < 1U << axes && length(box.high - box.low) < infinity;
       ++corner) {
    for (uint32_t bit = 1; bit < 1U << axes; bit <<= 1U) {
      if ((corner & bit) == 0) {
        add(BESET_DEBUG_ZONE, {}, behaviour, corner_of(box, corner), corner_of(box, corner | bit),
            0);
      }
    }
  }
}

void DebugData::end_tick() {
  std::ranges::sort(shapes, {}, key_of);
  shapes.truncate(shapes.size() - std::ranges::unique(shapes, {}, key_of).size());
}

}  // namespace beset::internal
