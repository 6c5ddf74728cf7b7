// The behaviours' parameters: what there are, and a kind's values by name.
#include <charconv>

#include "ai/steering/behaviour.h"
#include "api/world.h"

using namespace beset::internal;

namespace {

struct ParameterPlace {
  uint32_t state = 0;
  uint32_t steer = 0;
  uint32_t parameter = 0;
};

bool is_position(std::string_view word, size_t count, uint32_t* index) {
  const char* end = word.data() + word.size();
  const auto parsed = std::from_chars(word.data(), end, *index);
  return parsed.ec == std::errc{} && parsed.ptr == end && *index < count;
}

// It is read from the right, since only a state's name can hold a dot.
beset_status find_place(const beset_world* world, beset_kind kind, const char* text,
                        ParameterPlace& place, beset_error* error) {
  const Simulation& sim = *world->sim;
  BESET_FAIL_IF(world == nullptr || text == nullptr, BESET_INVALID_ARGUMENT, "%s is NULL",
                world == nullptr ? "world" : "path");
  BESET_TRY(validate_kind(sim, kind, error));
  const Kind& found = sim.agents.kinds[kind];
  const std::string_view path = text;
  const size_t last_dot = path.rfind('.');
  BESET_FAIL_IF(last_dot == std::string_view::npos, BESET_INVALID_ARGUMENT,
                "a parameter's path is \"behaviour.parameter\", such as \"flank.weight\", or "
                "\"state.behaviour.parameter\"");
  std::string_view behaviour = path.substr(0, last_dot);
  place.state = found.start;
  if (const size_t dot = behaviour.rfind('.'); dot != std::string_view::npos) {
    if (!is_position(path.substr(0, dot), found.states.size(), &place.state)) {
      BESET_TRY(find_name("state", path.substr(0, dot), found.states, &place.state, error,
                          [](const State& state) { return state.name.c_str(); }));
    }
    behaviour.remove_prefix(dot + 1);
  }
  const std::span<const Steer> steering = found.states[place.state].steering();
  if (!is_position(behaviour, steering.size(), &place.steer)) {
    BESET_TRY(find_name("behaviour in this steer list", behaviour, steering, &place.steer, error,
                        [](const Steer& steer) { return behaviour_of(steer).name; }));
  }
  return find_parameter(behaviour_of(steering[place.steer]), path.substr(last_dot + 1),
                        &place.parameter, error);
}

beset_status validate_count(const Parameter& parameter, size_t count, beset_error* error) {
  const auto refuse = [&](const char* takes) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s takes %s, not %u", parameter.name, takes,
                      static_cast<unsigned>(count));
  };
  switch (parameter.type) {
    case BESET_PARAMETER_NUMBER:
      return count <= 2 ? BESET_OK : refuse("one number, or two for a range");
    case BESET_PARAMETER_POINT:
      return count == 3 ? BESET_OK : refuse("the three numbers of a point");
    case BESET_PARAMETER_LIST:
      return validate_length(static_cast<uint32_t>(count), limits::numbers_per_parameter,
                             parameter.name, "numbers", error);
    default:
      return count == 1 ? BESET_OK : refuse("one number, which all the enemies share");
  }
}

beset_status validate_setting(const Parameter& parameter, const Setting& setting,
                              beset_error* error) {
  const std::span<const float> numbers = std::span(setting.numbers).first(setting.count);
  for (const float number : numbers) {
    BESET_TRY(parameter.validate(number, error));
    BESET_FAIL_IF(parameter.is_whole() && number != std::floor(number), BESET_INVALID_ARGUMENT,
                  "%s must be a whole number, not %s", parameter.name, Digits(number).c_str());
  }
  // Lists are of nested ranges, which go from the outside in.
  BESET_FAIL_IF(parameter.type == BESET_PARAMETER_LIST &&
                    std::ranges::adjacent_find(numbers, std::less_equal<>()) != numbers.end(),
                BESET_INVALID_ARGUMENT, "each of %s must be smaller than the one before",
                parameter.name);
  return parameter.type == BESET_PARAMETER_NUMBER ? parameter.validate(setting.range(), error)
                                                  : BESET_OK;
}

// There is at least one value.
beset_status read_setting(const Simulation& sim, const Parameter& parameter,
                          std::span<const float> values, Setting& setting, beset_error* error) {
  BESET_TRY(validate_count(parameter, values.size(), error));
  std::ranges::copy(values, setting.numbers.begin());
  setting.count = static_cast<uint8_t>(values.size());
  setting.given = true;
  BESET_FAIL_IF(parameter.type == BESET_PARAMETER_PATH &&
                    values[0] >= static_cast<float>(sim.paths.list.size()),
                BESET_NOT_FOUND, "there is no path %s: there are %u", Digits(values[0]).c_str(),
                sim.paths.list.count());
  if (parameter.type == BESET_PARAMETER_POINT) {
    const Vec point = to_inner(sim.settings, beset_vec3{values[0], values[1], values[2]});
    setting.numbers = {point.x, point.y, point.z};
  }
  return validate_setting(parameter, setting, error);
}

}  // namespace

beset_status beset_kind_set_parameter_list(beset_world* world, beset_kind kind, const char* path,
                                           const float* values, uint32_t count,
                                           beset_error* error) {
  const DefaultFloatMode mode;
  ParameterPlace place;
  BESET_TRY(find_place(world, kind, path, place, error));
  Simulation& sim = *world->sim;
  Kind& found = sim.agents.kinds[kind];
  Steer& steer = found.states[place.state].steer_list[place.steer];
  Setting setting;
  if (count > 0) {
    BESET_REQUIRE(values);
    BESET_TRY(read_setting(sim, behaviour_of(steer).parameters[place.parameter], {values, count},
                           setting, error));
  }
  Steer changed = steer;
  changed.settings[place.parameter] = setting;
  if (const auto validate = behaviour_of(steer).validate) {
    BESET_TRY(validate(changed, error));
  }
  steer = changed;
  fill_defaults(found);
  sim.agents.rules_changed = true;
  return BESET_OK;
}

beset_status beset_kind_get_parameter_list(const beset_world* world, beset_kind kind,
                                           const char* path, float* values, uint32_t capacity,
                                           uint32_t* count, beset_error* error) {
  ParameterPlace place;
  BESET_TRY(find_place(world, kind, path, place, error));
  const Simulation& sim = *world->sim;
  const Steer& steer = sim.agents.kinds[kind].states[place.state].steer_list[place.steer];
  Setting setting = steer.settings[place.parameter];
  BESET_TRY(validate_list(values != nullptr, capacity, setting.count, count, error));
  if (behaviour_of(steer).parameters[place.parameter].type == BESET_PARAMETER_POINT) {
    const beset_vec3 point = to_outer(sim.settings, setting.point());
    setting.numbers = {point.x, point.y, point.z};
  }
  std::copy_n(setting.numbers.begin(), values != nullptr ? setting.count : 0, values);
  return BESET_OK;
}

beset_status beset_kind_set_parameter(beset_world* world, beset_kind kind, const char* path,
                                      float value, beset_error* error) {
  return beset_kind_set_parameter_list(world, kind, path, &value, 1, error);
}

beset_status beset_kind_get_parameter(const beset_world* world, beset_kind kind, const char* path,
                                      float* value, beset_error* error) {
  BESET_REQUIRE(value);
  const DefaultFloatMode mode;
  ParameterPlace place;
  BESET_TRY(find_place(world, kind, path, place, error));
  const Simulation& sim = *world->sim;
  const Steer& steer = sim.agents.kinds[kind].states[place.state].steer_list[place.steer];
  const Parameter& parameter = behaviour_of(steer).parameters[place.parameter];
  const Setting& setting = steer.settings[place.parameter];
  BESET_FAIL_IF(setting.count == 0 || parameter.type == BESET_PARAMETER_POINT ||
                    parameter.type == BESET_PARAMETER_LIST,
                BESET_UNSUPPORTED, "%s is not one fixed number; use beset_kind_get_parameter_list",
                parameter.name);
  *value = setting.middle();
  return BESET_OK;
}

void beset_behaviour_info_init(beset_behaviour_info* info, size_t size) {
  init_def(info, size, {});
}

void beset_parameter_info_init(beset_parameter_info* info, size_t size) {
  init_def(info, size, {});
}

uint32_t beset_behaviour_count() { return built_in_behaviour_count(); }

beset_status beset_behaviour_get(uint32_t behaviour, beset_behaviour_info* info,
                                 beset_error* error) {
  BESET_TRY(validate_def(info, "beset_behaviour_info", error));
  BESET_FAIL_IF(behaviour >= beset_behaviour_count(), BESET_NOT_FOUND,
                "there is no behaviour %u: there are %u", behaviour, beset_behaviour_count());
  const Behaviour& found = built_in_behaviour(behaviour);
  write_def(info, {0, found.name, found.meaning, found.works_in_3d ? 1 : 0,
                   static_cast<uint32_t>(found.parameters.size())});
  return BESET_OK;
}

beset_status beset_parameter_get(uint32_t behaviour, uint32_t parameter, beset_parameter_info* info,
                                 beset_error* error) {
  BESET_TRY(validate_def(info, "beset_parameter_info", error));
  BESET_FAIL_IF(behaviour >= beset_behaviour_count() ||
                    parameter >= built_in_behaviour(behaviour).parameters.size(),
                BESET_NOT_FOUND, "there is no parameter %u of behaviour %u", parameter, behaviour);
  const Parameter& found = built_in_behaviour(behaviour).parameters[parameter];
  write_def(info, {0, found.name, found.meaning, found.type, found.lowest, found.highest,
                   found.fallback, found.fallback_in_radii ? 1 : 0, found.fallback_text,
                   found.words.data(), static_cast<uint32_t>(found.words.size())});
  return BESET_OK;
}
