#include "core/queries/behaviour_list.h"

#include "common/limits.h"

namespace beset::lab {

std::vector<ListedBehaviour> list_behaviours() {
  std::vector<ListedBehaviour> list(beset_behaviour_count());
  for (uint32_t behaviour = 0; behaviour < list.size(); ++behaviour) {
    auto& [info, parameters] = list[behaviour];
    require(Status::of(beset_behaviour_get, behaviour, &info));
    for (uint32_t parameter = 0; parameter < info.parameter_count; ++parameter) {
      require(Status::of(beset_parameter_get, behaviour, parameter, &parameters.emplace_back()));
    }
  }
  return list;
}

std::vector<std::string> behaviour_names() {
  std::vector<std::string> names;
  for (const ListedBehaviour& behaviour : list_behaviours()) {
    names.emplace_back(behaviour.info.name);
  }
  return names;
}

std::string default_of(const ParameterInfo& parameter) {
  if (parameter.fallback_text != nullptr) {
    return parameter.fallback_text;
  }
  if (parameter.type == BESET_PARAMETER_FLAG) {
    return parameter.fallback != 0 ? "true" : "false";
  }
  if (parameter.type == BESET_PARAMETER_CHOICE) {
    return fmt::format("\"{}\"", parameter.words[static_cast<size_t>(parameter.fallback)]);
  }
  const bool in_radii = parameter.fallback_in_radii != 0 && parameter.fallback != 0;
  return fmt::format("{}{}", parameter.fallback,
                     in_radii ? (parameter.fallback == 1 ? " radius" : " radii") : "");
}

std::string values_of(const ParameterInfo& parameter) {
  // Limits that only keep the arithmetic finite are not worth reading.
  constexpr float vast = 1e5F;
  const std::string limits =
      parameter.highest < vast ? fmt::format(" from {} to {}", parameter.lowest, parameter.highest)
                               : "";
  switch (parameter.type) {
    case BESET_PARAMETER_NUMBER:
      return "a number or a range" + limits;
    case BESET_PARAMETER_SHARED:
      return "a number" + limits;
    case BESET_PARAMETER_WHOLE:
      return "a whole number" + limits;
    case BESET_PARAMETER_FLAG:
      return "true or false";
    case BESET_PARAMETER_CHOICE:
      return fmt::format(
          "\"{}\"", fmt::join(parameter.words, parameter.words + parameter.word_count, "\" or \""));
    case BESET_PARAMETER_POINT:
      return "a point";
    case BESET_PARAMETER_PATH:
      return "a path's name, or a list of points";
    default:
      return fmt::format("up to {} numbers, largest first",
                         internal::limits::numbers_per_parameter);
  }
}

}  // namespace beset::lab
