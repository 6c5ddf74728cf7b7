// Places to spawn at, and waves.
#include "api/boundary.h"
#include "world/rollback.h"
#include "world/step.h"

using namespace beset::internal;

namespace {

beset_status admit_placing(const World& world, beset_kind kind, beset_side side,
                           beset_range distance, beset_error* error) {
  BESET_TRY(admit_kind(world, kind, error));
  BESET_TRY(wave_parameters::side.admit(side, error));
  return wave_parameters::distance.admit(distance, error);
}

beset_status admit_wave(const World& world, const beset_wave_def& def, beset_error* error) {
  namespace table = wave_parameters;
  BESET_TRY(admit_def(&def, "beset_wave_def", error));
  BESET_TRY(admit_placing(world, def.kind, def.side, def.distance, error));
  BESET_TRY(table::count.admit(def.count, error));
  BESET_TRY(table::start.admit(def.start, error));
  BESET_TRY(table::every.admit(def.every, error));
  BESET_TRY(table::end.admit(def.end, error));
  BESET_TRY(table::cap.admit(def.cap, error));
  if (def.end < def.start) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "a wave's end, %s, must not come before its start, %s",
                      Digits(def.end).c_str(), Digits(def.start).c_str());
  }
  return table::when_full.admit(def.when_full, error);
}

// The coming tick will then start the routes afresh.
bool has_outdated_routes(const World& world) {
  return world.was_shifted || world.bounds_seen != world.scenery.bounds_revision();
}

// Routes hear of changes at the start of a tick, and this search cannot wait for that.
void catch_up_routes(World& world) {
  for (const Shapes* shapes : {&world.scenery.walls, &world.scenery.grounds}) {
    for (const Box& change : shapes->changes().boxes()) {
      world.routes.forget_nodes(change);
    }
  }
}

}  // namespace

void beset_places_def_init(beset_places_def* def, size_t size) { init_def(def, size, {}); }

beset_status beset_places_find(beset_world* world, const beset_places_def* def, beset_vec3* places,
                               uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(count);
  const DefaultFloatMode mode;
  BESET_TRY(admit_def(def, "beset_places_def", error));
  BESET_TRY(admit_placing(*world, def->kind, def->side, def->distance, error));
  BESET_TRY(admit_length(capacity, limits::places_per_call, "one search", "places", error));
  BESET_TRY(Strided(places, 0).admit(capacity, "place", error));
  BESET_TRY(admit_target(world, def->target, error));
  if (!world->scenery.refresh()) {
    return out_of_memory(error);
  }
  catch_up_routes(*world);
  const Tick tick = tick_of(*world);
  Routes spare(world->allocator);
  Routes& routes = has_outdated_routes(*world) ? spare : world->routes;
  const Surroundings round{
      world->horde, world->targets, world->scenery, world->grid, routes, world->flood, tick};
  Placer placer(round, world->horde.kinds[def->kind], def->target.slot, def->distance, def->seed);
  // They are in the runtime's axes until all are found.
  uint32_t found = 0;
  for (; found < capacity; ++found) {
    const std::optional<Vec> place = placer.next(def->side, {places, found});
    if (!place) {
      break;
    }
    places[found] = {place->x, place->y, place->z};
  }
  for (beset_vec3& place : std::span(places, found)) {
    place = to_outer(world->settings, as_given(place),
                     world->targets.quarries[def->target.slot].height);
  }
  *count = found;
  return placer.lacks_memory ? out_of_memory(error) : BESET_OK;
}

void beset_wave_def_init(beset_wave_def* def, size_t size) {
  init_def(def, size,
           {0, 0, 1, 0, 0, infinity, "player", BESET_SIDE_AROUND, {}, 0, BESET_FULL_SKIP});
}

beset_status beset_waves_set(beset_world* world, const beset_wave_def* waves, uint32_t count,
                             beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_length(count, limits::waves, "a world", "waves", error));
  BESET_TRY(Strided(waves, 0).admit(count, "wave", error));
  // Names are copied first: they may point into the world's own list, which is about to grow.
  Buffer<Name> names(world->allocator);
  Buffer<Wave> list(world->allocator);
  if (!names.resize(count) || !list.resize(count)) {
    return out_of_memory(error);
  }
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(admit_wave(*world, waves[index], error));
    BESET_TRY(names[index].set(waves[index].target, "a kind of target", error));
  }
  Rollback rollback(*world);
  for (uint32_t index = 0; index < count; ++index) {
    list[index].def = waves[index];
    list[index].def.target = nullptr;
    BESET_TRY(world->targets.kind_named(names[index].c_str(), &list[index].target_kind, error));
  }
  rollback.keep();
  if (!std::ranges::equal(list, world->waves.list, &Wave::has_definition_of)) {
    world->waves.replace(list);
    world->waves.are_from_text = false;
  }
  return BESET_OK;
}

beset_status beset_waves_get(const beset_world* world, beset_wave_def* waves, uint32_t capacity,
                             uint32_t* count, beset_error* error) {
  BESET_REQUIRE(world);
  const Buffer<Wave>& list = world->waves.list;
  BESET_TRY(admit_list(waves != nullptr, capacity, list.count(), count, error));
  for (uint32_t index = 0; waves != nullptr && index < list.count(); ++index) {
    BESET_TRY(admit_def(&waves[index], "beset_wave_def", error));
    waves[index] = list[index].def;
    waves[index].target = world->targets.kind_names[list[index].target_kind].c_str();
  }
  return BESET_OK;
}
