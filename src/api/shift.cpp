// Moving the origin.
#include "ai/steering/behaviour.h"
#include "api/world.h"
#include "world/settings.h"

using namespace beset::internal;

namespace {

template <class Visit>
void for_each_shape(Shapes& shapes, Visit visit) {
  shapes.slots.for_each([&](uint32_t slot) { visit(shapes.list[slot]); });
}

// Of all that must stay within the limit of a coordinate. In 2D, z is the height.
Box extent_of(Simulation& sim) {
  std::optional<Box> all = sim.scenery.bounds();
  const auto take_in = [&](const Box& box) { all = box.joined(all.value_or(box)); };
  for (Shapes* shapes : {&sim.scenery.walls, &sim.scenery.grounds}) {
    for_each_shape(*shapes, [&](const Wall& wall) {
      take_in(wall.extent());
      for (const beset_vec3& point : wall.points_as_given) {
        take_in(box_about(swap_axes(sim.settings, as_given(point)), {}));
      }
    });
  }
  const Links& links = sim.scenery.surface.links;
  links.slots.for_each([&](uint32_t slot) {
    take_in(links.list[slot].ends[0].box().joined(links.list[slot].ends[1].box()));
  });
  if (const Surface& surface = sim.scenery.surface; surface.slots.count() > 0) {
    take_in(surface.history.extent);
  }
  for (uint32_t row = 0; row < sim.agents.count(); ++row) {
    const Spot body = sim.bodies.spot(row);
    take_in(box_about(body.centre + Vec{0, 0, body.height}, {}));
  }
  sim.targets.for_each([&](uint32_t slot) {
    const Vec rise{0, 0, sim.targets.states[slot].height};
    take_in(box_about(sim.targets.list[slot].frame_end + rise, {}));
  });
  for (const Path& path : sim.paths.list) {
    for (const Spot& spot : path.spots) {
      take_in(box_about(spot.centre + Vec{0, 0, spot.height}, {}));
    }
  }
  const Obstacles& obstacles = sim.scenery.obstacles;
  for (uint32_t slot = 0; slot < obstacles.slots.used(); ++slot) {
    if (obstacles.slots.alive(slot)) {
      take_in(box_about(obstacles.list[slot].frame_end.position, {}));
    }
  }
  return all.value_or(Box{});
}

void shift_point(beset_vec3& point, const beset_vec3& offset) {
  point = {point.x + offset.x, point.y + offset.y, point.z + offset.z};
}

void shift_link(beset_link_def& link, const beset_vec3& offset) {
  for (beset_vec3* point : {&link.from, &link.to, &link.from_end, &link.to_end}) {
    shift_point(*point, offset);
  }
}

// Rounding may change their triangles, so they are built again, beside the old ones.
beset_status shifted_parts(const Simulation& sim, const beset_vec3& offset,
                           Buffer<SurfacePart>& parts, beset_error* error) {
  const Surface& surface = sim.scenery.surface;
  BESET_NEED_MEMORY(parts.reserve(surface.parts.size()));
  for (uint32_t slot = 0; slot < surface.parts.size(); ++slot) {
    parts.push_reserved(SurfacePart(sim.allocator));
    if (!surface.slots.alive(slot)) {
      continue;
    }
    GivenSurface& given = parts[slot].given;
    BESET_NEED_MEMORY(given.copy_from(surface.parts[slot].given));
    for (Buffer<beset_vec3>* points : {&given.vertices, &given.level_vertices}) {
      for (size_t index = 0; beset_vec3 & point : *points) {
        shift_point(point, offset);
        BESET_TRY(
            validate_vector(as_given(point), "once shifted, the surface's point", index++, error));
      }
    }
    for (beset_link_def& link : given.links) {
      shift_link(link, offset);
    }
    BESET_TRY(parts[slot].build(sim.settings, sim.allocator, error));
  }
  return BESET_OK;
}

void shift_scenery(Scenery& scenery, const beset_world_def& axes, const beset_vec3& given) {
  const Vec offset = to_inner(axes, given);
  for (Link& link : scenery.surface.links.list) {
    shift_link(link.given, to_outer(axes, offset, height_of(axes, given)));
    link.measure(axes);
  }
  scenery.surface.links.note_moves();
  scenery.surface.note_moves();
  for (Shapes* shapes : {&scenery.walls, &scenery.grounds}) {
    for_each_shape(*shapes, [&](Wall& wall) {
      for (size_t index = 0; index < wall.points.size(); ++index) {
        wall.points_as_given[index] = wall.moved_point(index, axes, given);
      }
      (void)wall.convert_points(axes);  // It has all the memory that it needs.
    });
    shapes->note_moves();
  }
  for (Obstacle& obstacle : scenery.obstacles.list) {
    for (Pose* pose : {&obstacle.now, &obstacle.frame_start, &obstacle.frame_end}) {
      pose->position = pose->position + offset;
    }
    obstacle.given.position = to_outer(axes, obstacle.frame_end.position);
  }
  ++scenery.obstacles.revision;
  scenery.origin = scenery.origin + offset + Vec{0, 0, height_of(axes, given)};
}

void shift_points(Steer& steer, Vec offset) {
  const std::span<const Parameter> parameters = behaviour_of(steer).parameters;
  for (size_t index = 0; index < parameters.size(); ++index) {
    for (uint32_t axis = 0;
         parameters[index].type == BESET_PARAMETER_POINT && steer.settings[index].given && axis < 3;
         ++axis) {
      steer.settings[index].numbers[axis] += offset[axis];
    }
  }
}

void shift_enemies(Simulation& sim, Vec offset, float rise) {
  sim.columns.shift(offset, rise, sim.agents.count(), sim.agents.slots.used());
  for (uint32_t row = 0; row < sim.agents.count(); ++row) {
    sim.agents.disturb(row);
    if (sim.bodies.spot(row).is_grounded()) {
      sim.bodies.grounding.triangle[row] = no_triangle;
    }
    // A state that is about to restart has no memory laid out yet.
    const State& state = sim.agents.state_of(row);
    for (const Steer& steer : state.restarts ? std::span<const Steer>() : state.steering()) {
      if (const auto shift = behaviour_of(steer).shift) {
        shift(sim.memory.of_slot(sim.agents.slot[row]) + steer.first_word, offset);
      }
    }
  }
  for (Kind& kind : sim.agents.kinds) {
    for (State& state : kind.states) {
      for (Steer& steer : std::span(state.steer_list).first(state.steer_count)) {
        shift_points(steer, offset);
      }
    }
  }
  sim.agents.rules_changed = true;
}

}  // namespace

beset_status beset_world_shift(beset_world* world, const beset_vec3* offset, beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(offset);
  beset_world_def& settings = sim.settings;
  const Vec by = to_inner(settings, *offset);
  const Vec rise{0, 0, height_of(settings, *offset)};
  const Box extent = extent_of(sim);
  for (const Vec corner : {extent.low, extent.high}) {
    BESET_TRY(validate_vector(corner + by + rise, "the farthest place, once shifted,", {}, error));
  }
  Buffer<SurfacePart> parts(sim.allocator);
  BESET_TRY(shifted_parts(sim, *offset, parts, error));
  if (const std::optional<Box> bounds = bounds_of(settings)) {
    // Far from the origin, two sides may round to the same place.
    beset_world_def shifted = settings;
    shifted.bounds_min = to_outer(settings, bounds->low + by);
    shifted.bounds_max = to_outer(settings, bounds->high + by);
    BESET_TRY(validate_bounds(shifted, error));
    settings = shifted;
    sim.scenery.set_bounds(bounds_of(settings));
  }
  sim.scenery.surface.parts.swap(parts);
  shift_scenery(sim.scenery, settings, *offset);
  shift_enemies(sim, by, rise.z);
  sim.targets.for_each([&](uint32_t slot) {
    Target& target = sim.targets.list[slot];
    TargetState& target_state = sim.targets.states[slot];
    for (Vec* place : {&target.frame_start, &target.frame_end, &target_state.position}) {
      *place = *place + by;
    }
    target_state.height += rise.z;
  });
  for (Path& path : sim.paths.list) {
    for (beset_vec3& point : path.as_given) {
      shift_point(point, to_outer(settings, by, rise.z));
    }
    (void)path.convert_points(settings);  // It has all the memory that it needs.
  }
  for (Noise& noise : sim.noises.list) {
    noise.place = noise.place + by;
    noise.height += rise.z;
  }
  sim.was_shifted = true;
  return BESET_OK;
}
