// The director: its definition, its readings, and what the game reports to it.
#include "api/world.h"

using namespace beset::internal;

namespace {

beset_status validate_curve(const beset_director_def& def, beset_error* error) {
  BESET_TRY(validate_length(def.curve_count, limits::points_per_curve, "a curve", "points", error));
  const Strided points(def.curve, 0);
  BESET_TRY(points.validate(def.curve_count, "point", error));
  for (uint32_t index = 0; index < def.curve_count; ++index) {
    BESET_TRY(director_parameters::time.validate(points[index].seconds, error));
    BESET_TRY(director_parameters::rate.validate(points[index].hits_per_minute, error));
    BESET_FAIL_IF(index > 0 && points[index].seconds < points[index - 1].seconds,
                  BESET_INVALID_ARGUMENT, "a curve's times must be in order, but %s comes after %s",
                  Digits(points[index].seconds).c_str(), Digits(points[index - 1].seconds).c_str());
  }
  return BESET_OK;
}

beset_status validate_director(const beset_director_def& def, beset_error* error) {
  // Two shares that add up to 1 may round to a little more.
  constexpr float whole = 1.000001F;
  BESET_TRY(validate_fields(director_fields, &def, error));
  BESET_FAIL_IF(def.tokens.high > 0 && def.tokens.low < 1, BESET_INVALID_ARGUMENT,
                "the director's fewest tokens must be at least 1, not %s",
                Digits(def.tokens.low).c_str());
  BESET_FAIL_IF(def.behind + def.ahead > whole, BESET_INVALID_ARGUMENT,
                "behind and ahead are shares of the waves, so %s and %s are too many together",
                Digits(def.behind).c_str(), Digits(def.ahead).c_str());
  return validate_curve(def, error);
}

}  // namespace

void beset_director_def_init(beset_director_def* def, size_t size) {
  beset_director_def defaults{};
  set_defaults(director_fields, &defaults);
  defaults.active = 1;
  defaults.target = "player";
  init_def(def, size, defaults);
}

beset_status beset_director_set(beset_world* world, const beset_director_def* def,
                                beset_error* error) {
  BESET_ENTER();
  BESET_KEEP_NEWER_FIELDS(beset_director, def, world);
  BESET_TRY(validate_director(*def, error));
  Director given(sim.allocator);
  BESET_NEED_MEMORY(given.curve.assign({def->curve, def->curve_count}));
  BESET_TRY(sim.targets.kind_named(def->target, &given.target_kind, error));
  given.is_defined = true;
  given.def = *def;
  given.def.active = def->active != 0 ? 1 : 0;
  given.def.target = nullptr;
  given.def.curve = nullptr;
  sim.director.redefine(given, sim.targets);
  return BESET_OK;
}

beset_status beset_director_get(const beset_world* world, beset_director_def* def,
                                beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(def, "beset_director_def", error));
  const Director& director = sim.director;
  beset_director_def whole = director.def;
  whole.target =
      director.is_defined ? sim.targets.kind_names[director.target_kind].c_str() : "player";
  whole.curve = director.curve.empty() ? nullptr : director.curve.data();
  whole.curve_count = director.curve.count();
  write_def(def, whole);
  return BESET_OK;
}

void beset_director_info_init(beset_director_info* info, size_t size) { init_def(info, size, {}); }

beset_status beset_director_get_info(const beset_world* world, beset_director_info* info,
                                     beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(info, "beset_director_info", error));
  write_def(info, sim.director.info(sim.targets));
  return BESET_OK;
}

void beset_director_reading_init(beset_director_reading* reading, size_t size) {
  init_def(reading, size, {});
}

beset_status beset_director_get_reading(const beset_world* world, beset_target target,
                                        beset_director_reading* reading, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_target(world, target, error));
  BESET_TRY(validate_def(reading, "beset_director_reading", error));
  write_def(reading, sim.director.reading(sim.targets.list[target.slot]));
  return BESET_OK;
}

beset_status beset_target_report_hit(beset_world* world, beset_target target, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_target(world, target, error));
  if (Target& player = sim.targets.list[target.slot]; sim.director.directs(player)) {
    sim.director.add_hit(player, 1 / sim.settings.tick_rate);
  }
  return BESET_OK;
}

beset_status beset_target_report_stress(beset_world* world, beset_target target, float hits,
                                        beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_target(world, target, error));
  BESET_TRY(director_parameters::stress.validate(hits, error));
  if (Target& player = sim.targets.list[target.slot]; sim.director.directs(player)) {
    Director::add_stress(player, hits);
  }
  return BESET_OK;
}
