// Defining kinds of enemy: their bodies and their prey.
#include "api/boundary.h"
#include "steer/behaviour.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

namespace table = kind_parameters;

// The kind is or will be number `index`, with that many states.
beset_status read_build(const World& world, const beset_kind_def* def, uint32_t index,
                        uint32_t states, Build& build, beset_error* error) {
  BESET_TRY(admit_def(def, "beset_kind_def", error));
  Name name;
  BESET_TRY(name.set(def->name, "a kind of enemy", error));
  const std::string_view wanted = def->name;
  for (uint32_t other = 0; other < world.horde.kinds.count(); ++other) {
    const char* taken = world.horde.kinds[other].name.c_str();
    if (other != index && same_name(taken, wanted)) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "there is already a kind named \"%s\"",
                        taken);
    }
  }
  BESET_TRY(table::radius.admit(def->radius, error));
  BESET_TRY(table::speed.admit(def->speed, error));
  BESET_TRY(table::acceleration.admit(def->acceleration, error));
  BESET_TRY(table::turn_rate.admit(def->turn_rate, error));
  BESET_TRY(table::drag.admit(def->drag, error));
  BESET_TRY(table::bank.admit(def->bank, error));
  BESET_TRY(table::righting.admit(def->righting, error));
  BESET_TRY(table::mass.admit(def->mass, error));
  BESET_TRY(table::reach.admit(def->reach, error));
  BESET_TRY(table::overlap.admit(def->overlap, error));
  BESET_TRY(table::margin.admit(def->margin, error));
  BESET_TRY(table::speed_scale.admit(def->speed_scale, error));
  BESET_TRY(table::size_scale.admit(def->size_scale, error));
  BESET_TRY(admit_layers(def->layers | def->flies_over | def->passes_through, error));
  BESET_TRY(table::knock_drag.admit(def->knock_drag, error));
  BESET_TRY(table::leash.admit(def->leash, error));
  if (def->leash > 0 && def->driven != 0) {
    return BESET_FAIL(error, BESET_UNSUPPORTED,
                      "a driven kind cannot have a leash, since only the engine moves it");
  }
  if (def->flies_over != 0 && world.settings.dimensions == 3) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "flies_over has no meaning in 3D");
  }
  if (def->start >= states) {
    return BESET_FAIL(error, BESET_NOT_FOUND, "there is no state %u to start in: \"%s\" has %u",
                      def->start, def->name, states);
  }
  build = {name,
           def->radius,
           def->speed,
           def->acceleration,
           def->turn_rate,
           def->drag,
           def->bank,
           def->righting,
           def->mass,
           def->reach,
           def->overlap,
           def->margin,
           def->speed_scale,
           def->size_scale,
           def->start,
           def->layers,
           def->flies_over,
           def->passes_through,
           def->knock_drag,
           def->leash,
           def->driven != 0};
  return BESET_OK;
}

}  // namespace

void beset_kind_def_init(beset_kind_def* def, size_t size) {
  init_def(def, size,
           {0,
            nullptr,
            table::radius.fallback,
            table::speed.fallback,
            table::acceleration.fallback,
            table::turn_rate.fallback,
            table::drag.fallback,
            table::bank.fallback,
            table::righting.fallback,
            table::mass.fallback,
            table::reach.fallback,
            table::overlap.fallback,
            table::margin.fallback,
            {1, 1},
            {1, 1},
            0,
            1,
            0,
            0,
            table::knock_drag.fallback,
            table::leash.fallback,
            0});
}

uint32_t beset_kind_count(const beset_world* world) {
  return world != nullptr ? world->horde.kinds.count() : 0;
}

beset_status beset_kind_add(beset_world* world, const beset_kind_def* def, beset_kind* kind,
                            beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  Horde& horde = world->horde;
  const uint32_t index = horde.kinds.count();
  BESET_TRY(admit_length(index + 1, limits::kinds, "a world", "kinds", error));
  Kind made(world->allocator);
  BESET_TRY(read_build(*world, def, index, 1, made, error));
  Rollback rollback(*world);
  BESET_TRY(
      world->targets.kind_named("player", &made.hunt_list[made.hunt_count++].target_kind, error));
  State first;
  BESET_TRY(first.name.set("default", "a state", error));
  BESET_TRY(find_behaviour({}, "seek", first.steer_list[first.steer_count++], error));
  first.restarts = true;
  if (!made.states.push(first) || !horde.keep_for(made) ||
      !horde.scratch.engines.resize(index + 1) || !horde.kinds.push(std::move(made))) {
    return out_of_memory(error);
  }
  rollback.keep();
  fill_defaults(horde.kinds[index]);
  horde.rules_changed = true;
  if (kind != nullptr) {
    *kind = index;
  }
  return BESET_OK;
}

beset_status beset_kind_find(const beset_world* world, const char* name, beset_kind* kind,
                             beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(name);
  BESET_REQUIRE(kind);
  return find_name("kind of enemy", name, world->horde.kinds, kind, error,
                   [](const Kind& known) { return known.name.c_str(); });
}

beset_status beset_kind_get(const beset_world* world, beset_kind kind, beset_kind_def* def,
                            beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_kind(*world, kind, error));
  BESET_TRY(admit_def(def, "beset_kind_def", error));
  const Kind& found = world->horde.kinds[kind];
  *def = {def->size,          found.name.c_str(),  found.radius,         found.speed,
          found.acceleration, found.turn_rate,     found.drag,           found.bank,
          found.righting,     found.mass,          found.reach,          found.overlap,
          found.margin,       found.speed_scale,   found.size_scale,     found.start,
          found.layers,       found.flies_over,    found.passes_through, found.knock_drag,
          found.leash,        found.driven ? 1 : 0};
  return BESET_OK;
}

beset_status beset_kind_set(beset_world* world, beset_kind kind, const beset_kind_def* def,
                            beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_kind(*world, kind, error));
  Kind& found = world->horde.kinds[kind];
  Build changed;
  BESET_TRY(read_build(*world, def, kind, found.states.count(), changed, error));
  Rollback rollback(*world);
  if (!world->horde.keep_for(changed)) {
    return out_of_memory(error);
  }
  rollback.keep();
  if (changed.flies_over != found.flies_over) {
    world->horde.forget_walls();
  }
  static_cast<Build&>(found) = changed;
  fill_defaults(found);
  world->horde.rebuild_kind(kind);
  return BESET_OK;
}

beset_status beset_kind_set_hunts(beset_world* world, beset_kind kind, const beset_hunt* hunts,
                                  uint32_t count, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_kind(*world, kind, error));
  BESET_TRY(admit_length(count, limits::hunts_per_kind, "a kind", "hunts", error));
  // Names are copied first: they may point into the world's own list, which is about to grow.
  std::array<Name, limits::hunts_per_kind> names;
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(hunts);
    BESET_TRY(names[i].set(hunts[i].kind, "a kind of target", error));
    BESET_TRY(table::within.admit(hunts[i].within, error));
    BESET_TRY(table::forget.admit(hunts[i].forget, error));
    if (hunts[i].forget > 0 && hunts[i].forget < hunts[i].within && hunts[i].within < infinity) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "forget, %s, must not be less than within, %s",
                        Digits(hunts[i].forget).c_str(), Digits(hunts[i].within).c_str());
    }
  }
  Rollback rollback(*world);
  decltype(Kind::hunt_list) list{};
  for (uint32_t i = 0; i < count; ++i) {
    BESET_TRY(world->targets.kind_named(names[i].c_str(), &list[i].target_kind, error));
    list[i].within = hunts[i].within;
    list[i].forget = hunts[i].forget;
  }
  rollback.keep();
  world->horde.kinds[kind].hunt_list = list;
  world->horde.kinds[kind].hunt_count = count;
  world->horde.rules_changed = true;
  return BESET_OK;
}

beset_status beset_kind_get_hunts(const beset_world* world, beset_kind kind, beset_hunt* hunts,
                                  uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_kind(*world, kind, error));
  const Kind& found = world->horde.kinds[kind];
  BESET_TRY(admit_list(hunts != nullptr, capacity, found.hunt_count, count, error));
  for (uint32_t i = 0; hunts != nullptr && i < found.hunt_count; ++i) {
    const Hunt& hunt = found.hunt_list[i];
    hunts[i] = {world->targets.kind_names[hunt.target_kind].c_str(), hunt.within, hunt.forget};
  }
  return BESET_OK;
}
