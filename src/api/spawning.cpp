// Places to spawn at, and waves.
#include "api/world.h"
#include "world/rollback.h"
#include "world/step.h"

using namespace beset::internal;

namespace {

beset_status validate_placing(const Simulation& sim, beset_kind kind, beset_side side,
                              beset_range distance, beset_error* error) {
  constexpr Parameter side_range = parameter_named(wave_fields, "side");
  constexpr Parameter distance_range = parameter_named(wave_fields, "distance");
  BESET_TRY(validate_kind(sim, kind, error));
  BESET_TRY(side_range.validate(side, error));
  return distance_range.validate(distance, error);
}

beset_status validate_wave(const Simulation& sim, const beset_wave_def& def, beset_error* error) {
  BESET_TRY(validate_kind(sim, def.kind, error));
  BESET_TRY(validate_fields(wave_fields, &def, error));
  BESET_FAIL_IF(def.end < def.start, BESET_INVALID_ARGUMENT,
                "a wave's end, %s, must not come before its start, %s", Digits(def.end).c_str(),
                Digits(def.start).c_str());
  return BESET_OK;
}

// Nothing can fail after this, since it may name a new kind of target.
beset_status define_wave(Simulation& sim, const beset_wave_def& def, Wave& wave,
                         beset_error* error) {
  BESET_TRY(validate_wave(sim, def, error));
  uint32_t target_kind = 0;
  BESET_TRY(sim.targets.kind_named(def.target, &target_kind, error));
  if (def.kind != wave.def.kind) {
    wave.progress = {};
  }
  wave.def = def;
  wave.def.target = nullptr;
  wave.target_kind = target_kind;
  return BESET_OK;
}

beset_status write_wave(const Simulation& sim, const Wave& wave, beset_wave_def* def,
                        beset_error* error) {
  BESET_TRY(validate_def(def, "beset_wave_def", error));
  beset_wave_def whole = wave.def;
  whole.target = sim.targets.kind_names[wave.target_kind].c_str();
  write_def(def, whole);
  return BESET_OK;
}

beset_status validate_handle(const Simulation& sim, beset_wave wave, beset_error* error) {
  return sim.waves.slots.holds(wave) ? BESET_OK : stale_handle(wave, "wave", error);
}

}  // namespace

void beset_places_def_init(beset_places_def* def, size_t size) { init_def(def, size, {}); }

beset_status beset_places_find(beset_world* world, const beset_places_def* def, beset_vec3* places,
                               uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(count);
  BESET_READ_DEF(beset_places_def, whole, def);
  BESET_TRY(validate_placing(sim, whole.kind, whole.side, whole.distance, error));
  BESET_TRY(validate_length(capacity, limits::places_per_call, "one search", "places", error));
  BESET_TRY(Strided(places, 0).validate(capacity, "place", error));
  BESET_TRY(validate_target(world, whole.target, error));
  Owned<Navigator> spare =
      sim.has_outdated_routes()
          ? make_navigator(sim.allocator, sim.scenery, sim.scenery.surface.is_in_use())
          : nullptr;
  if (!sim.scenery.refresh() || (sim.has_outdated_routes() && spare == nullptr)) {
    return out_of_memory(error);
  }
  sim.preview_changes();
  const Tick tick = tick_of(sim);
  // The view takes the spare, if there is one.
  Owned<Navigator>& searcher = spare != nullptr ? spare : sim.navigator;
  sim.navigator.swap(searcher);
  const SpawnView view(sim, tick);
  sim.navigator.swap(searcher);
  Placer placer(view, sim.agents.kinds[whole.kind], whole.target.slot, whole.distance, whole.seed);
  // They are in the runtime's axes until all are found.
  uint32_t found = 0;
  for (; found < capacity; ++found) {
    const std::optional<Spot> place = placer.next(whole.side, {places, found});
    if (!place) {
      break;
    }
    places[found] = {place->centre.x, place->centre.y, place->centre.z + place->height};
  }
  for (beset_vec3& place : std::span(places, found)) {
    place = to_outer(sim.settings, as_given(place), place.z);
  }
  *count = found;
  return placer.lacks_memory ? out_of_memory(error) : BESET_OK;
}

void beset_wave_def_init(beset_wave_def* def, size_t size) {
  beset_wave_def defaults{};
  set_defaults(wave_fields, &defaults);
  defaults.target = "player";
  init_def(def, size, defaults);
}

beset_status beset_waves_set(beset_world* world, const beset_wave_def* waves, uint32_t count,
                             beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_length(count, limits::waves, "a world", "waves", error));
  BESET_TRY(Strided(waves, 0).validate(count, "wave", error));
  // Names are copied first: they may point into the world's own list, which is about to grow.
  Buffer<Name> names(sim.allocator);
  Buffer<Wave> list(sim.allocator);
  BESET_NEED_MEMORY(names.resize(count) && list.resize(count) && sim.waves.slots.reserve(count));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_READ_DEF(beset_wave_def, def, def_at(waves, index));
    BESET_TRY(validate_wave(sim, def, error));
    BESET_TRY(names[index].set(def.target, "a kind of target", error));
    list[index].def = def;
  }
  Rollback rollback(sim);
  for (uint32_t index = 0; index < count; ++index) {
    list[index].def.target = nullptr;
    BESET_TRY(sim.targets.kind_named(names[index].c_str(), &list[index].target_kind, error));
  }
  rollback.keep();
  if (!std::ranges::equal(list, sim.waves.list, &Wave::has_definition_of)) {
    sim.waves.replace(list);
    sim.waves.are_from_text = false;
  }
  return BESET_OK;
}

beset_status beset_waves_get(const beset_world* world, beset_wave_def* waves, uint32_t capacity,
                             uint32_t* count, beset_error* error) {
  BESET_ENTER();
  const Buffer<Wave>& list = sim.waves.list;
  BESET_TRY(validate_list(waves != nullptr, capacity, list.count(), count, error));
  for (uint32_t index = 0; waves != nullptr && index < list.count(); ++index) {
    BESET_TRY(write_wave(sim, list[index], def_at(waves, index), error));
  }
  return BESET_OK;
}

beset_status beset_waves_list(const beset_world* world, beset_wave* waves, uint32_t capacity,
                              uint32_t* count, beset_error* error) {
  BESET_ENTER();
  const Buffer<Wave>& list = sim.waves.list;
  BESET_TRY(validate_list(waves != nullptr, capacity, list.count(), count, error));
  for (uint32_t index = 0; waves != nullptr && index < list.count(); ++index) {
    waves[index] = sim.waves.handle_of(list[index]);
  }
  return BESET_OK;
}

beset_status beset_wave_add(beset_world* world, const beset_wave_def* def, beset_wave* wave,
                            beset_error* error) {
  BESET_ENTER();
  Waves& waves = sim.waves;
  BESET_READ_DEF(beset_wave_def, whole, def);
  BESET_TRY(validate_length(waves.list.count() + 1, limits::waves, "a world", "waves", error));
  BESET_NEED_MEMORY(waves.slots.reserve_one() && waves.list.reserve_more(1));
  Wave added;
  BESET_TRY(define_wave(sim, whole, added, error));
  const beset_wave handle = waves.add(added);
  if (wave != nullptr) {
    *wave = handle;
  }
  return BESET_OK;
}

beset_status beset_wave_remove(beset_world* world, beset_wave wave, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, wave, error));
  sim.waves.remove(wave);
  return BESET_OK;
}

beset_status beset_wave_get(const beset_world* world, beset_wave wave, beset_wave_def* def,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, wave, error));
  return write_wave(sim, sim.waves.at(wave), def, error);
}

beset_status beset_wave_set(beset_world* world, beset_wave wave, const beset_wave_def* def,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, wave, error));
  BESET_KEEP_NEWER_FIELDS(beset_wave, def, world, wave);
  return define_wave(sim, *def, sim.waves.at(wave), error);
}

beset_status beset_wave_send(beset_world* world, beset_wave wave, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, wave, error));
  uint32_t& sends = sim.waves.at(wave).progress.sends;
  sends = std::min(sends + 1, limits::capacity);
  return BESET_OK;
}
