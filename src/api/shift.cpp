// Moving the origin.
#include "api/boundary.h"
#include "api/settings.h"
#include "steer/behaviour.h"

using namespace beset::internal;

namespace {

template <class Visit>
void for_each_shape(Shapes& shapes, Visit visit) {
  shapes.slots.for_each([&](uint32_t slot) { visit(shapes.list[slot]); });
}

// Of all that must stay within the limit of a coordinate.
Box extent_of(World& world) {
  std::optional<Box> all = world.scenery.bounds();
  const auto take_in = [&](const Box& box) { all = box.joined(all.value_or(box)); };
  for (Shapes* shapes : {&world.scenery.walls, &world.scenery.grounds}) {
    for_each_shape(*shapes, [&](const Wall& wall) { take_in(wall.extent()); });
  }
  for (uint32_t row = 0; row < world.horde.count(); ++row) {
    take_in(box_about(world.horde.columns.position.get(row), {}));
  }
  world.targets.for_each(
      [&](uint32_t slot) { take_in(box_about(world.targets.list[slot].frame_end, {})); });
  const Obstacles& obstacles = world.scenery.obstacles;
  for (uint32_t slot = 0; slot < obstacles.slots.used(); ++slot) {
    if (obstacles.slots.alive(slot)) {
      take_in(box_about(obstacles.list[slot].frame_end.position, {}));
    }
  }
  return all.value_or(Box{});
}

void shift_scenery(Scenery& scenery, const beset_world_def& axes, Vec offset) {
  for (Shapes* shapes : {&scenery.walls, &scenery.grounds}) {
    for_each_shape(*shapes, [&](Wall& wall) {
      for (size_t index = 0; index < wall.points.size(); ++index) {
        wall.points[index] = wall.points[index] + offset;
        wall.points_as_given[index] = to_outer(axes, wall.points[index]);
      }
    });
    shapes->unsettle_all();
  }
  for (Obstacle& obstacle : scenery.obstacles.list) {
    for (Pose* pose : {&obstacle.now, &obstacle.frame_start, &obstacle.frame_end}) {
      pose->position = pose->position + offset;
    }
    obstacle.given.position = to_outer(axes, obstacle.frame_end.position);
  }
  ++scenery.obstacles.revision;
  scenery.origin = scenery.origin + offset;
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

void shift_effects_and_reins(Horde& horde, Vec offset, float rise) {
  const auto shift = [&](std::optional<Vec>& place) {
    place = place ? std::optional(*place + offset) : place;
  };
  for (Condition& condition : horde.conditions) {
    shift(condition.threat);
  }
  for (Reins& reins : horde.reins) {
    reins.written = reins.written + offset;
    reins.goal = reins.goal + offset;
    reins.goal_height += rise;
    shift(reins.flagged);
  }
  for (float& height : horde.columns.height) {
    height += rise;
  }
}

void shift_horde(Horde& horde, Vec offset) {
  for (uint32_t row = 0; row < horde.count(); ++row) {
    horde.disturb(row);
    for (VectorColumn* column : {&horde.columns.position, &horde.columns.last_position}) {
      column->set(row, column->get(row) + offset);
    }
    // A state that is about to restart has no memory laid out yet.
    const State& state = horde.state_of(row);
    for (const Steer& steer : state.restarts ? std::span<const Steer>() : state.steering()) {
      if (const auto shift = behaviour_of(steer).shift) {
        shift(horde.memory_of(row) + steer.first_word, offset);
      }
    }
  }
  for (Traits& traits : horde.traits) {
    traits.home = traits.home + offset;
    traits.zone[0] += offset.x;
    traits.zone[1] += offset.y;
  }
  for (Kind& kind : horde.kinds) {
    for (State& state : kind.states) {
      for (Steer& steer : std::span(state.steer_list).first(state.steer_count)) {
        shift_points(steer, offset);
      }
    }
  }
  horde.rules_changed = true;
}

}  // namespace

beset_status beset_world_shift(beset_world* world, const beset_vec3* offset, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(offset);
  const DefaultFloatMode mode;
  beset_world_def& settings = world->settings;
  const Vec by = to_inner(settings, *offset);
  BESET_TRY(admit_vector({height_of(settings, *offset)}, "the offset's height", {}, error));
  const Box extent = extent_of(*world);
  for (const Vec corner : {extent.low, extent.high}) {
    BESET_TRY(admit_vector(corner + by, "the farthest place, once shifted,", {}, error));
  }
  if (const std::optional<Box> bounds = bounds_of(settings)) {
    // Far from the origin, two sides may round to the same place.
    beset_world_def shifted = settings;
    shifted.bounds_min = to_outer(settings, bounds->low + by);
    shifted.bounds_max = to_outer(settings, bounds->high + by);
    BESET_TRY(admit_bounds(shifted, error));
    settings = shifted;
    world->scenery.set_bounds(bounds_of(settings));
  }
  shift_scenery(world->scenery, settings, by);
  shift_horde(world->horde, by);
  shift_effects_and_reins(world->horde, by, height_of(settings, *offset));
  world->targets.for_each([&](uint32_t slot) {
    Target& target = world->targets.list[slot];
    Quarry& quarry = world->targets.quarries[slot];
    for (Vec* place : {&target.frame_start, &target.frame_end, &quarry.position}) {
      *place = *place + by;
    }
    quarry.height += height_of(settings, *offset);
  });
  world->was_shifted = true;
  return BESET_OK;
}
