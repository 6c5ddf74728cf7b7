#include "steer/behaviour.h"

namespace beset::internal {

beset_status find_behaviour(std::string_view name, uint32_t* index, beset_error* error) {
  return find_name("behaviour", name, behaviours(), index, error, &Behaviour::name);
}

beset_status find_parameter(const Behaviour& behaviour, std::string_view name, uint32_t* index,
                            beset_error* error) {
  return find_name("parameter", name, behaviour.parameters, index, error, &Parameter::name);
}

beset_status admit_behaviour(const Behaviour& behaviour, uint32_t dimensions, beset_error* error) {
  if (dimensions == 3 && !behaviour.works_in_3d) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "%s works only in a 2D world%s", behaviour.name,
                      behaviour.say == Say::last_word ? "; use ray_cone" : "");
  }
  return BESET_OK;
}

void fill_defaults(Kind& kind) {
  for (State& state : kind.states) {
    for (Steer& steer : std::span(state.steer_list).first(state.steer_count)) {
      for (size_t index = 0; const Parameter& parameter : behaviour_of(steer).parameters) {
        if (Setting& setting = steer.settings[index++]; !setting.given) {
          setting.numbers = {parameter.fallback * (parameter.fallback_in_radii ? kind.radius : 1)};
          setting.count = parameter.fallback_text == nullptr ? 1 : 0;
        }
      }
    }
  }
}

}  // namespace beset::internal
