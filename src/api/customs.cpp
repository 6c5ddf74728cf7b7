// Registering the game's own behaviours.
#include "api/world.h"

namespace beset::internal {

namespace {

beset_status read_number(const beset_parameter_def& def, uint32_t index, Custom& custom,
                         beset_error* error) {
  BESET_TRY(custom.names[index].set(def.name, "a parameter", error));
  if (uint32_t other = 0; find_parameter(custom.table, def.name, &other, nullptr) == BESET_OK ||
                          same_name(def.name, "do") || std::strchr(def.name, '.') != nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "%s cannot have a parameter named \"%s\": that is taken, or holds a dot",
                      custom.table.name, def.name);
  }
  custom.parameters[index] =
      Parameter{custom.names[index].c_str(), def.fallback, def.lowest, def.highest, ""}.of_type(
          BESET_PARAMETER_SHARED);
  custom.table.parameters = std::span(custom.parameters).first(index + 1);
  return custom.parameters[index].validate(def.fallback, error);
}

beset_status read_custom(const beset_behaviour_def* given, std::span<const Custom> earlier,
                         Custom& custom, beset_error* error) {
  BESET_READ_DEF(beset_behaviour_def, def, given);
  BESET_TRY(custom.names[0].set(def.name, "a behaviour", error));
  // Every new state starts with the built-in seek, and a snapshot knows it by that name.
  const auto is_namesake = [&](const Custom& other) {
    return same_name(other.table.name, def.name);
  };
  if (same_name(def.name, "seek") || std::ranges::any_of(earlier, is_namesake) ||
      std::strchr(def.name, '.') != nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "a behaviour cannot be named \"%s\": that is taken, or holds a dot",
                      def.name);
  }
  BESET_FAIL_IF(def.steer == nullptr, BESET_INVALID_ARGUMENT, "the steer function of %s is NULL",
                def.name);
  BESET_TRY(
      validate_length(def.memory, limits::custom_memory, def.name, "floats of memory", error));
  BESET_TRY(
      validate_length(def.parameter_count, most_parameters - 1, def.name, "parameters", error));
  BESET_TRY(Strided(def.parameters, 0).validate(def.parameter_count, "parameter", error));
  const bool hunts = def.needs_target != 0;
  custom.steer = def.steer;
  custom.context = def.context;
  custom.parameters[0] = weight;
  custom.table = {.name = custom.names[0].c_str(),
                  .meaning = "",
                  .parameters = std::span(custom.parameters).first(1),
                  .priority = hunts ? Priority::approach : Priority::free,
                  .words = vector_words + def.memory,
                  .needs = need::the_game | need::route,
                  .entry_flags = hunts ? steering_flag::pursuing : 0,
                  .is_restless = true,
                  .custom = &custom};
  for (uint32_t index = 0; index < def.parameter_count; ++index) {
    BESET_TRY(read_number(def.parameters[index], index + 1, custom, error));
  }
  return BESET_OK;
}

}  // namespace

beset_status read_customs(const beset_world_def& def, Buffer<Custom>& customs, beset_error* error) {
  BESET_TRY(validate_length(def.behaviour_count, limits::custom_behaviours, "a world",
                            "behaviours of the game's", error));
  BESET_TRY(Strided(def.behaviours, 0).validate(def.behaviour_count, "behaviour", error));
  BESET_NEED_MEMORY(customs.resize(def.behaviour_count));
  for (uint32_t index = 0; index < def.behaviour_count; ++index) {
    BESET_TRY(read_custom(def_at(def.behaviours, index), std::span(customs).first(index),
                          customs[index], error));
  }
  return BESET_OK;
}

}  // namespace beset::internal

void beset_behaviour_def_init(beset_behaviour_def* def, size_t size) {
  beset_behaviour_def defaults{};
  defaults.needs_target = 1;
  beset::internal::init_def(def, size, defaults);
}
