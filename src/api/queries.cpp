// Finding enemies by shape, and testing lines and moves.
#include "api/world.h"
#include "geometry/queries/search.h"
#include "geometry/queries/upright.h"
#include "geometry/surface/sight.h"
#include "motion/planes.h"
#include "motion/solid_sweep.h"

using namespace beset::internal;

namespace {

beset_status validate_size(float value, float highest, const char* what, uint32_t index,
                           beset_error* error) {
  return value >= 0 && value <= highest
             ? BESET_OK
             : BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s %u must be from 0 to %s, not %s", what,
                          index, Digits(highest).c_str(), Digits(value).c_str());
}

beset_status validate_query(const Simulation& sim, const beset_circle_query& circle, uint32_t index,
                            beset_error* error) {
  BESET_TRY(validate_point(sim.settings, circle.center, "the center of circle", index, error));
  return validate_size(circle.radius, infinity, "the radius of circle", index, error);
}

bool is_unturned(const beset_box_query& box) { return as_given(box.rotation) == Quat{{}, 0}; }

beset_status validate_query(const Simulation& sim, const beset_box_query& box, uint32_t index,
                            beset_error* error) {
  BESET_TRY(validate_point(sim.settings, box.center, "the center of box", index, error));
  for (uint32_t axis = 0; axis < 3; ++axis) {
    BESET_TRY(validate_size(in_space(sim, box.extent)[axis], limits::coordinate,
                            "the extent of box", index, error));
  }
  return is_unturned(box) ? BESET_OK
                          : validate_rotation(box.rotation, "the rotation of box", index, error);
}

beset_status validate_query(const Simulation& sim, const beset_cone_query& cone, uint32_t index,
                            beset_error* error) {
  const Vec direction = in_space(sim, cone.direction);
  BESET_TRY(validate_point(sim.settings, cone.apex, "the apex of cone", index, error));
  BESET_TRY(validate_vector(direction, "the direction of cone", index, error));
  if (normalized_or(direction, {}) == Vec{}) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "the direction of cone %u is zero", index);
  }
  BESET_TRY(validate_size(cone.length, limits::coordinate, "the length of cone", index, error));
  return validate_size(cone.angle, 360, "the angle of cone", index, error);
}

beset_status validate_query(const Simulation& sim, const beset_sweep& sweep, uint32_t index,
                            beset_error* error) {
  BESET_TRY(validate_point(sim.settings, sweep.from, "the start of sweep", index, error));
  BESET_TRY(validate_point(sim.settings, sweep.to, "the end of sweep", index, error));
  return validate_size(sweep.radius, limits::coordinate, "the radius of sweep", index, error);
}

beset_status validate_query(const Simulation& sim, beset_target target, uint32_t /*index*/,
                            beset_error* error) {
  return sim.targets.slots.holds(target) ? BESET_OK : stale_handle(target, "target", error);
}

template <class Query>
beset_status validate_batch(const Simulation& sim, const Strided<Query>& queries, uint32_t count,
                            beset_layers layers, beset_error* error) {
  BESET_TRY(validate_layers(layers, error));
  BESET_TRY(queries.validate(count, "shape", error));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(validate_query(sim, queries[index], index, error));
  }
  return sim.refresh_scenery() ? BESET_OK : out_of_memory(error);
}

Form form_of(const Simulation& sim, const beset_circle_query& circle) {
  Form form = Form::ball(in_space(sim, circle.center), circle.radius);
  form.height = height_of(sim.settings, circle.center);
  return form;
}

Quat rotation_of(const Simulation& sim, const beset_quat& given) {
  if (!sim.walls.is_on_surface()) {
    return to_inner(sim.settings, given);
  }
  // To swap two axes is to mirror, which turns every rotation the other way.
  const Quat own = normalised(as_given(given));
  return {swap_axes(sim.settings, own.v) * (sim.settings.plane == BESET_PLANE_XZ ? -1.0F : 1.0F),
          own.w};
}

Form form_of(const Simulation& sim, const beset_box_query& box) {
  return {.type = Form::Type::box,
          .origin = in_space(sim, box.center),
          .height = height_of(sim.settings, box.center),
          .half = in_space(sim, box.extent),
          .rotation = is_unturned(box) ? Quat{} : rotation_of(sim, box.rotation)};
}

Form form_of(const Simulation& sim, const beset_cone_query& cone) {
  Form form = form_of(sim, beset_circle_query{cone.apex, cone.length});
  form.type = cone.angle < 360 ? Form::Type::cone : Form::Type::ball;
  form.direction = normalized_or(in_space(sim, cone.direction), {});
  form.edge = turned({1, 0}, cone.angle / 720.0);
  return form;
}

BESET_ALWAYS_INLINE Form form_of(const Simulation& sim, const beset_sweep& sweep) {
  if (sim.walls.is_on_surface()) {
    // Or a line from one body's feet to another's would graze the floor.
    const auto end = [&](const beset_vec3& point) {
      return clear_of_the_ground(sim.scenery.surface, in_space(sim, point));
    };
    return Form::sweep(end(sweep.from), end(sweep.to), sweep.radius);
  }
  Form form = Form::sweep(to_inner(sim.settings, sweep.from), to_inner(sim.settings, sweep.to),
                          sweep.radius);
  form.height = height_of(sim.settings, sweep.from);
  return form;
}

BESET_ALWAYS_INLINE void search(const Simulation& sim, const Form& form, HitList& hits) {
  if (sim.walls.is_on_surface()) {
    search_upright(form, sim.agents, sim.bodies, sim.grid, hits);
  } else {
    search_in(form, sim.agents, sim.bodies, sim.grid, sim.simd, hits);
  }
}

// Returns whether anything solid has cut it short.
bool stop_at_walls(const Simulation& sim, beset_layers layers, Form& sweep) {
  const Ray ray{sweep.origin, sweep.direction, sweep.length, sweep.radius};
  sweep.length = (sim.walls.is_on_surface() ? cast_over_surface : cast_at_all)(
                     sim.walls.as_cover(layers), ray, sim.simd)
                     .distance;
  return sweep.length < ray.length;
}

template <class Query>
Form find(const Simulation& sim, const beset_query_def& def, const Query& query, HitList& hits) {
  Form form = form_of(sim, query);
  const bool is_stopped = form.type == Form::Type::sweep && def.wall_layers != 0 &&
                          stop_at_walls(sim, def.wall_layers, form);
  search(sim, form, hits);
  if (is_stopped) {
    hits.add(HitList::wall, form.length);
  }
  return form;
}

Form find(const Simulation& sim, const beset_query_def& /*def*/, beset_target target,
          HitList& hits) {
  TargetState target_state = sim.targets.states[target.slot];
  target_state.position = sim.targets.list[target.slot].frame_end;
  const NavQuery nav(sim.scenery);
  Form form =
      Form::ball(target_state.position + Vec{0, 0, nav.has_surface ? target_state.height : 0}, 0);
  form.height = target_state.height;
  hits.begin(form);
  for (uint32_t row = 0; row < sim.agents.count(); ++row) {
    if (sim.choice.target[row] != target.slot) {
      continue;
    }
    const float radius = sim.bodies.radius[row];
    const Kind& kind = sim.agents.kind_of(row);
    const float distance =
        std::sqrt(sim.bodies.squared_distance(row, target_state.position, target_state.height));
    if (distance <= (radius + target_state.radius) * touch_within + kind.reach &&
        nav.is_in_sight(sim.bodies.spot(row), kind.tallness(radius), target_state.body(),
                        sim.simd)) {
      hits.offer(row, distance - radius);
    }
  }
  return form;
}

void describe_hit(const Simulation& sim, const Form& form, beset_hit& hit) {
  if (hit.enemy.slot == HitList::wall) {
    hit.enemy = {};
    hit.position = to_outer(sim.settings, form.end(), form.height + form.end().z);
    return;
  }
  const uint32_t row = sim.agents.row_of_slot[hit.enemy.slot];
  hit.enemy = sim.agents.slots.handle<beset_enemy>(hit.enemy.slot);
  hit.position = to_outer(sim.settings, sim.bodies.position.get(row), sim.bodies.height_of(row));
  hit.kind = kind_in(sim.agents.role[row]);
  hit.user_value = sim.traits.user_value.value_or(sim.agents.slot[row]);
}

template <class Query>
beset_status run_batch(const beset_world* world, const beset_query_def* def,
                       const Strided<Query>& queries, uint32_t count, uint32_t* hit_count,
                       beset_error* error) {
  BESET_FAIL_IF(world == nullptr, BESET_INVALID_ARGUMENT, "world is NULL");
  const DefaultFloatMode mode;
  BESET_READ_DEF(beset_query_def, whole, def);
  const Simulation& sim = *world->sim;
  BESET_TRY(validate_batch(sim, queries, count, whole.layers | whole.wall_layers, error));
  HitList hits(sim.agents, sim.bodies, sim.walls, sim.simd, whole);
  for (uint32_t index = 0; index < count; ++index) {
    const Form form = find(sim, whole, queries[index], hits);
    for (beset_hit& hit : hits.finish()) {
      hit.query = index;
      describe_hit(sim, form, hit);
    }
  }
  BESET_FAIL_IF(hits.total() > UINT32_MAX, BESET_LIMIT_REACHED, "a batch has a limit of %u hits",
                UINT32_MAX);
  return validate_list(whole.hits != nullptr, whole.capacity, static_cast<uint32_t>(hits.total()),
                       hit_count, error);
}

// For the body at the spot of the walls.
Spot end_of_move(const Simulation& sim, Walls walls, beset_layers enemy_layers, Vec to) {
  const Spot start = walls.spot();
  const float radius = start.radius;
  const auto add_enemies = [&](Vec place, float reach, Planes& planes) {
    if (enemy_layers == 0) {
      return;
    }
    sim.grid.for_each_in({place, radius + reach}, sim.agents, [&](uint32_t row) {
      const Vec away = place - sim.bodies.position.get(row);
      if (sim.agents.kind_of(row).is_in(enemy_layers) &&
          sim.bodies.is_on_floor(row, start.height)) {
        // One that it already overlaps stops it, but does not push it.
        planes.add({normalized_or(away, {}),
                    std::max(length(away) - radius - sim.bodies.radius[row], 0.0F)});
      }
    });
  };
  if (walls.solids.empty()) {
    return slid(walls, to, true, add_enemies);
  }
  // Solids are walked in short steps, so the two take turns.
  const float pieces = std::clamp(
      std::ceil(length(to - start.centre) / (longest_piece_in_radii * radius)), 1.0F, 64.0F);
  for (int done = 0; done < static_cast<int>(pieces); ++done) {
    const Vec place = walls.spot().centre;
    const Vec wanted = place + (to - start.centre) * (1 / pieces);
    walls.move_to(
        walk_round_solids(walls, place, slid(walls, wanted, true, add_enemies).centre, radius));
  }
  return walls.spot();
}

}  // namespace

void beset_query_def_init(beset_query_def* def, size_t size) {
  init_def(def, size, {0, BESET_ALL_LAYERS, 0, 0, nullptr, 0});
}

beset_status beset_query_circles(const beset_world* world, const beset_query_def* def,
                                 const beset_circle_query* circles, size_t stride, uint32_t count,
                                 uint32_t* hit_count, beset_error* error) {
  return run_batch(world, def, Strided(circles, stride), count, hit_count, error);
}

beset_status beset_query_boxes(const beset_world* world, const beset_query_def* def,
                               const beset_box_query* boxes, size_t stride, uint32_t count,
                               uint32_t* hit_count, beset_error* error) {
  return run_batch(world, def, Strided(boxes, stride), count, hit_count, error);
}

beset_status beset_query_cones(const beset_world* world, const beset_query_def* def,
                               const beset_cone_query* cones, size_t stride, uint32_t count,
                               uint32_t* hit_count, beset_error* error) {
  return run_batch(world, def, Strided(cones, stride), count, hit_count, error);
}

beset_status beset_query_sweeps(const beset_world* world, const beset_query_def* def,
                                const beset_sweep* sweeps, size_t stride, uint32_t count,
                                uint32_t* hit_count, beset_error* error) {
  return run_batch(world, def, Strided(sweeps, stride), count, hit_count, error);
}

beset_status beset_query_in_reach(const beset_world* world, const beset_query_def* def,
                                  const beset_target* targets, size_t stride, uint32_t count,
                                  uint32_t* hit_count, beset_error* error) {
  return run_batch(world, def, Strided(targets, stride), count, hit_count, error);
}

beset_status beset_query_sight(const beset_world* world, const beset_sweep* lines, size_t stride,
                               uint32_t count, beset_layers wall_layers, beset_layers enemy_layers,
                               int32_t* clear, beset_error* error) {
  BESET_ENTER();
  const Strided given(lines, stride);
  BESET_TRY(Strided(clear, 0).validate(count, "answer", error));
  BESET_TRY(validate_batch(sim, given, count, wall_layers | enemy_layers, error));
  HitList hits(sim.agents, sim.bodies, sim.walls, sim.simd, {0, enemy_layers, 0, 1, nullptr, 0});
  for (uint32_t index = 0; index < count; ++index) {
    Form line = form_of(sim, given[index]);
    bool is_blocked = stop_at_walls(sim, wall_layers, line);
    if (!is_blocked && enemy_layers != 0) {
      search(sim, line, hits);
      is_blocked = hits.is_full();
    }
    clear[index] = is_blocked ? 0 : 1;
  }
  return BESET_OK;
}

beset_status beset_query_moves(const beset_world* world, const beset_sweep* moves, size_t stride,
                               uint32_t count, beset_layers wall_layers, beset_layers enemy_layers,
                               beset_vec3* ends, beset_error* error) {
  BESET_ENTER();
  const Strided given(moves, stride);
  BESET_TRY(Strided(ends, 0).validate(count, "end", error));
  BESET_TRY(validate_batch(sim, given, count, wall_layers | enemy_layers, error));
  const Walls walls = sim.walls.with_filter(wall_filter::only_layers(wall_layers));
  for (uint32_t index = 0; index < count; ++index) {
    const beset_sweep move = given[index];
    const Spot from{
        {to_inner(sim.settings, move.from), std::max(move.radius, limits::smallest_length)},
        height_of(sim.settings, move.from)};
    const Surface& surface = sim.scenery.surface;
    const Spot ground = surface.ground_near(from);
    const Spot start = ground.is_grounded() ? surface.drawn_inwards(ground) : from;
    const Spot end =
        end_of_move(sim, walls.from(start), enemy_layers, to_inner(sim.settings, move.to));
    ends[index] = to_outer(sim.settings, end.centre,
                           end.is_grounded() ? end.height : height_of(sim.settings, move.to));
  }
  return BESET_OK;
}
