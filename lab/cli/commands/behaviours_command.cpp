#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.h"
#include "core/queries/behaviour_list.h"

namespace beset::lab {

namespace {

// In the order of beset_parameter_type.
constexpr std::array type_names{"number", "shared", "whole", "flag",
                                "choice", "point",  "list",  "path"};

nlohmann::ordered_json json_of(const ParameterInfo& info) {
  nlohmann::ordered_json object{{"name", info.name},
                                {"type", type_names.at(static_cast<size_t>(info.type))},
                                {"default", default_of(info)},
                                {"meaning", info.meaning}};
  if (info.type == BESET_PARAMETER_CHOICE) {
    object["words"] = std::vector<std::string>(info.words, info.words + info.word_count);
  } else if (info.type != BESET_PARAMETER_FLAG && info.type != BESET_PARAMETER_PATH) {
    // Through text, or a float would print with a double's digits. No limit is null.
    object["lowest"] = std::stod(fmt::format("{}", info.lowest));
    object["highest"] = std::stod(fmt::format("{}", info.highest));
  }
  return object;
}

void print_json(const std::vector<ListedBehaviour>& behaviours) {
  nlohmann::ordered_json list;
  for (const auto& [info, parameters] : behaviours) {
    nlohmann::ordered_json object{
        {"name", info.name}, {"meaning", info.meaning}, {"works_in_3d", info.works_in_3d != 0}};
    for (const ParameterInfo& parameter : parameters) {
      object["parameters"].push_back(json_of(parameter));
    }
    list.push_back(object);
  }
  fmt::print("{}\n", nlohmann::ordered_json{{"behaviours", list}}.dump(2));
}

}  // namespace

void behaviours_command(const std::string& name, bool json) {
  std::vector<ListedBehaviour> behaviours = list_behaviours();
  if (!name.empty()) {
    behaviours = {behaviours[index_of(name, "behaviour", behaviour_names())]};
  }
  if (json) {
    print_json(behaviours);
    return;
  }
  for (const auto& [info, parameters] : behaviours) {
    fmt::print("{}{}: {}{}\n", &info == &behaviours[0].info ? "" : "\n", info.name, info.meaning,
               info.works_in_3d != 0 ? "" : " 2D only.");
    for (const ParameterInfo& parameter : parameters) {
      fmt::print("  {:<10} {}\n  {:<10} {}; default: {}\n", parameter.name, parameter.meaning, "",
                 values_of(parameter), default_of(parameter));
    }
  }
}

}  // namespace beset::lab
