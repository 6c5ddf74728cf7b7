#include "steer/behaviour.h"

namespace beset::internal {

beset_status find_behaviour(std::string_view name, uint32_t* index, beset_error* error) {
  return find_name("behaviour", name, behaviours(), index, error, &Behaviour::name);
}

beset_status find_parameter(const Behaviour& behaviour, std::string_view name, uint32_t* index,
                            beset_error* error) {
  return find_name("parameter", name, behaviour.parameters, index, error, &Parameter::name);
}

Values values_of(const Steer& steer, const Kind& kind) {
  Values values{};
  const std::span<const Parameter> parameters = behaviours()[steer.behaviour].parameters;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const float unit = parameters[i].fallback_in_radii ? kind.radius : 1;
    values[i] = steer.values[i].value_or(parameters[i].fallback * unit);
  }
  return values;
}

}  // namespace beset::internal
