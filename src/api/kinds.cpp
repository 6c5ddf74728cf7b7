// Defining kinds of enemy: their bodies, steering and prey.
#include <charconv>

#include "api/boundary.h"
#include "steer/behaviour.h"

using namespace beset::internal;

namespace {

// Fills the body of `kind`, which is or will be number `index`.
beset_status read_body(const World& world, const beset_kind_def* def, uint32_t index, Kind& kind,
                       beset_error* error) {
  BESET_TRY(admit_def(def, "beset_kind_def", error));
  BESET_TRY(kind.name.set(def->name, "a kind of enemy", error));
  if (beset_kind other = 0;
      beset_kind_find(&world, def->name, &other, nullptr) == BESET_OK && other != index) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "there is already a kind named \"%s\"",
                      world.horde.kinds[other].name.c_str());
  }
  BESET_TRY(kind_parameters::radius.admit(def->radius, error));
  BESET_TRY(kind_parameters::speed.admit(def->speed, error));
  BESET_TRY(kind_parameters::acceleration.admit(def->acceleration, error));
  BESET_TRY(kind_parameters::turn_rate.admit(def->turn_rate, error));
  BESET_TRY(kind_parameters::mass.admit(def->mass, error));
  kind.radius = def->radius;
  kind.speed = def->speed;
  kind.acceleration = def->acceleration;
  kind.turn_rate = def->turn_rate;
  kind.mass = def->mass;
  return BESET_OK;
}

beset_status admit_length(uint32_t count, uint32_t limit, const char* what, beset_error* error) {
  if (count > limit) {
    return BESET_FAIL(error, BESET_LIMIT_REACHED, "a kind has a limit of %u %s", limit, what);
  }
  return BESET_OK;
}

struct ParameterPlace {
  uint32_t steer = 0;
  uint32_t parameter = 0;
};

beset_status find_steer(const Kind& kind, std::string_view name, uint32_t* index,
                        beset_error* error) {
  const char* end = name.data() + name.size();
  if (const auto parsed = std::from_chars(name.data(), end, *index);
      parsed.ec == std::errc{} && parsed.ptr == end && *index < kind.steer_count) {
    return BESET_OK;
  }
  return find_name("behaviour of this kind", name, kind.steering(), index, error,
                   [](const Steer& steer) { return behaviours()[steer.behaviour].name; });
}

beset_status find_place(const Kind& kind, std::string_view path, ParameterPlace& place,
                        beset_error* error) {
  const size_t dot = path.find('.');
  if (dot == std::string_view::npos) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "a parameter's path is \"behaviour.parameter\", such as \"flank.weight\"");
  }
  BESET_TRY(find_steer(kind, path.substr(0, dot), &place.steer, error));
  return find_parameter(behaviours()[kind.steer_list[place.steer].behaviour], path.substr(dot + 1),
                        &place.parameter, error);
}

}  // namespace

void beset_kind_def_init(beset_kind_def* def, size_t size) {
  namespace table = kind_parameters;
  init_def(def, size,
           {0, nullptr, table::radius.fallback, table::speed.fallback, table::acceleration.fallback,
            table::turn_rate.fallback, table::mass.fallback});
}

uint32_t beset_kind_count(const beset_world* world) {
  return world != nullptr ? world->horde.kinds.count() : 0;
}

beset_status beset_kind_add(beset_world* world, const beset_kind_def* def, beset_kind* kind,
                            beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  Buffer<Kind>& kinds = world->horde.kinds;
  const uint32_t index = kinds.count();
  if (index == limits::kinds) {
    return BESET_FAIL(error, BESET_LIMIT_REACHED, "a world has a limit of %u kinds", limits::kinds);
  }
  Kind made;
  BESET_TRY(read_body(*world, def, index, made, error));
  BESET_TRY(find_behaviour("seek", &made.steer_list[made.steer_count++].behaviour, error));
  BESET_TRY(
      world->targets.kind_named("player", &made.hunt_list[made.hunt_count++].target_kind, error));
  if (!world->grid.reserve(world->settings.capacity, index + 1) || !kinds.push(made)) {
    return out_of_memory(error);
  }
  world->horde.disturbed = true;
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
  *def = {def->size,          found.name.c_str(), found.radius, found.speed,
          found.acceleration, found.turn_rate,    found.mass};
  return BESET_OK;
}

beset_status beset_kind_set(beset_world* world, beset_kind kind, const beset_kind_def* def,
                            beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_kind(*world, kind, error));
  Kind changed = world->horde.kinds[kind];
  BESET_TRY(read_body(*world, def, kind, changed, error));
  if (changed.radius != world->horde.kinds[kind].radius) {
    world->routes.clear();
  }
  world->horde.kinds[kind] = changed;
  world->horde.refresh(kind);
  return BESET_OK;
}

beset_status beset_kind_set_steering(beset_world* world, beset_kind kind,
                                     const char* const* behaviours, uint32_t count,
                                     beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_kind(*world, kind, error));
  BESET_TRY(admit_length(count, limits::behaviours_per_kind, "behaviours", error));
  decltype(Kind::steer_list) list{};
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(behaviours);
    BESET_REQUIRE(behaviours[i]);
    BESET_TRY(find_behaviour(behaviours[i], &list[i].behaviour, error));
  }
  world->horde.kinds[kind].steer_list = list;
  world->horde.kinds[kind].steer_count = count;
  return BESET_OK;
}

beset_status beset_kind_get_steering(const beset_world* world, beset_kind kind,
                                     const char** behaviours, uint32_t capacity, uint32_t* count,
                                     beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_kind(*world, kind, error));
  const Kind& found = world->horde.kinds[kind];
  BESET_TRY(admit_list(behaviours != nullptr, capacity, found.steer_count, count, error));
  for (uint32_t i = 0; behaviours != nullptr && i < found.steer_count; ++i) {
    behaviours[i] = beset::internal::behaviours()[found.steer_list[i].behaviour].name;
  }
  return BESET_OK;
}

beset_status beset_kind_set_parameter(beset_world* world, beset_kind kind, const char* path,
                                      float value, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(path);
  const DefaultFloatMode mode;
  BESET_TRY(admit_kind(*world, kind, error));
  ParameterPlace place;
  BESET_TRY(find_place(world->horde.kinds[kind], path, place, error));
  Steer& steer = world->horde.kinds[kind].steer_list[place.steer];
  BESET_TRY(behaviours()[steer.behaviour].parameters[place.parameter].admit(value, error));
  steer.values[place.parameter] = value;
  return BESET_OK;
}

beset_status beset_kind_get_parameter(const beset_world* world, beset_kind kind, const char* path,
                                      float* value, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(path);
  BESET_REQUIRE(value);
  const DefaultFloatMode mode;
  BESET_TRY(admit_kind(*world, kind, error));
  const Kind& found = world->horde.kinds[kind];
  ParameterPlace place;
  BESET_TRY(find_place(found, path, place, error));
  *value = values_of(found.steer_list[place.steer], found)[place.parameter];
  return BESET_OK;
}

beset_status beset_kind_set_hunts(beset_world* world, beset_kind kind, const beset_hunt* hunts,
                                  uint32_t count, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_kind(*world, kind, error));
  BESET_TRY(admit_length(count, limits::hunts_per_kind, "hunts", error));
  // Names are copied first: they may point into the world's own list, which is about to grow.
  std::array<Name, limits::hunts_per_kind> names;
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(hunts);
    BESET_TRY(names[i].set(hunts[i].kind, "a kind of target", error));
    BESET_TRY(kind_parameters::within.admit(hunts[i].within, error));
  }
  decltype(Kind::hunt_list) list{};
  for (uint32_t i = 0; i < count; ++i) {
    BESET_TRY(world->targets.kind_named(names[i].c_str(), &list[i].target_kind, error));
    list[i].within = hunts[i].within;
  }
  world->horde.kinds[kind].hunt_list = list;
  world->horde.kinds[kind].hunt_count = count;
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
    hunts[i] = {world->targets.kind_names[hunt.target_kind].c_str(), hunt.within};
  }
  return BESET_OK;
}
