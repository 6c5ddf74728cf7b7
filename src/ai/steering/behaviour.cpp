#include "ai/steering/behaviour.h"

namespace beset::internal {

#define BESET_ADDRESS(name, unit) &name##_table,
constexpr std::array built_in_tables{BESET_EACH_BEHAVIOUR(BESET_ADDRESS)};
#undef BESET_ADDRESS
static_assert(built_in_tables.size() <= 64, "Needs has a bit for each");

uint32_t built_in_behaviour_count() { return built_in_tables.size(); }

const Behaviour& built_in_behaviour(uint32_t index) { return **built_in_tables[index]; }

beset_status find_behaviour(std::span<const Custom> customs, std::string_view name, Steer& steer,
                            beset_error* error) {
  const uint32_t built_in = built_in_behaviour_count();
  const auto table_at = [&](uint32_t index) {
    return index < built_in ? &built_in_behaviour(index) : &customs[index - built_in].table;
  };
  UnknownName unknown("behaviour", name);
  const auto count = static_cast<uint32_t>(built_in + customs.size());
  // The game's own come first, so that a release that adds a name cannot take it from a game.
  for (uint32_t index = count; index-- > 0;) {
    if (same_name(table_at(index)->name, name)) {
      steer = {table_at(index), index};
      return BESET_OK;
    }
  }
  for (uint32_t index = 0; index < count; ++index) {
    unknown.offer(table_at(index)->name);
  }
  return unknown.report(error);
}

beset_status find_parameter(const Behaviour& behaviour, std::string_view name, uint32_t* index,
                            beset_error* error) {
  return find_name("parameter", name, behaviour.parameters, index, error, &Parameter::name);
}

beset_status validate_behaviour(const Behaviour& behaviour, uint32_t dimensions,
                                beset_error* error) {
  BESET_FAIL_IF(dimensions == 3 && !behaviour.works_in_3d, BESET_UNSUPPORTED,
                "%s works only in a 2D world%s", behaviour.name,
                behaviour.priority == Priority::last_word ? "; use ray_cone" : "");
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
