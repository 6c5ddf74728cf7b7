// steer = [...]
#include "ai/steering/behaviour.h"
#include "common/axes.h"
#include "io/text/sections.h"

namespace beset::internal {
namespace {

// As the API takes them.
std::vector<float> read_numbers(const Entry& given, const Parameter& parameter,
                                const beset_world_def& world) {
  switch (parameter.type) {
    case BESET_PARAMETER_NUMBER: {
      const beset_range range = given.range(parameter);
      return range.low == range.high ? std::vector{range.low} : std::vector{range.low, range.high};
    }
    case BESET_PARAMETER_FLAG:
      return {given.flag(false) ? 1.0F : 0.0F};
    case BESET_PARAMETER_CHOICE:
      return {static_cast<float>(read_choice(given, parameter.words, 0))};
    case BESET_PARAMETER_POINT: {
      const uint32_t axes = axes_of_points(given, world, false);
      const beset_vec3 point = point_as_given(world, axes, given.point(axes));
      return {point.x, point.y, point.z};
    }
    case BESET_PARAMETER_LIST: {
      std::vector<float> numbers;
      for (const Entry& entry : given.one_or_more()) {
        numbers.push_back(entry.number(parameter));
      }
      if (numbers.empty()) {
        given.refuse(given.key() + " needs at least one number");
      }
      return numbers;
    }
    default:
      return {given.number(parameter)};
  }
}

// `path` leads to the behaviour.
void read_parameters(const Entry& entry, const Behaviour& behaviour, const std::string& path,
                     const Draft& draft, beset_kind kind) {
  std::vector<std::string_view> keys{"do"};
  for (const Parameter& parameter : behaviour.parameters) {
    keys.emplace_back(parameter.name);
  }
  entry.allow_keys(keys);
  for (const Parameter& parameter : behaviour.parameters) {
    if (const Entry given = entry[parameter.name]) {
      const std::vector<float> numbers =
          parameter.type == BESET_PARAMETER_PATH
              ? std::vector{static_cast<float>(read_path_parameter(
                    given, draft, std::to_string(kind).insert(0, 1, '#') + "." + path))}
              : read_numbers(given, parameter, draft.settings);
      given.attempt([&](beset_error* error) {
        return beset_kind_set_parameter_list(draft.world, kind, (path + parameter.name).c_str(),
                                             numbers.data(), static_cast<uint32_t>(numbers.size()),
                                             error);
      });
    }
  }
}

}  // namespace

void read_steering(const Entry& list, const Draft& draft, beset_kind kind, beset_state state) {
  const std::vector<Entry> entries = list.one_or_more();
  std::vector<Steer> found(entries.size());
  std::vector<const char*> names;
  for (size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].is(Value::Type::table) && !entries[i]["do"]) {
      entries[i].refuse(R"(a behaviour needs the key do, as in { do = "ring", radius = 8 })");
    }
    const Entry name = name_in(entries[i], "do");
    const std::string text = name.text();
    if (!name.attempt([&](beset_error* error) {
          BESET_TRY(find_behaviour(draft.customs, text, found[i], error));
          return validate_behaviour(behaviour_of(found[i]), draft.settings.dimensions, error);
        })) {
      return;
    }
    names.push_back(behaviour_of(found[i]).name);
  }
  list.attempt([&](beset_error* error) {
    return beset_state_set_steering(draft.world, kind, state, names.data(),
                                    static_cast<uint32_t>(names.size()), error);
  });
  for (size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].is(Value::Type::table)) {
      read_parameters(entries[i], behaviour_of(found[i]),
                      std::to_string(state) + "." + std::to_string(i) + ".", draft, kind);
    }
  }
}

}  // namespace beset::internal
