#include "steer/behaviour.h"

namespace beset::internal {
namespace {

template <class Entry>
beset_status find_named(std::span<const Entry> table, const char* what, std::string_view name,
                        uint32_t* index, beset_error* error) {
  UnknownName unknown(what, name);
  for (*index = 0; *index < table.size(); ++*index) {
    if (same_name(table[*index].name, name)) {
      return BESET_OK;
    }
    unknown.offer(table[*index].name);
  }
  return unknown.report(error);
}

}  // namespace

beset_status find_behaviour(std::string_view name, uint32_t* index, beset_error* error) {
  return find_named(behaviours(), "behaviour", name, index, error);
}

beset_status find_parameter(const Behaviour& behaviour, std::string_view name, uint32_t* index,
                            beset_error* error) {
  return find_named(behaviour.parameters, "parameter", name, index, error);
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
