#include "core/warnings/bot_warnings.h"

#include "core/lists.h"

namespace beset::lab {

std::vector<std::string> warnings_about_bot_files(const Scenario& scenario) {
  std::vector<std::string> found;
  const auto look_at = [&](const std::optional<BotSpec>& bot) {
    if (!bot) {
      return;
    }
    for (const auto& [key, is_given] : {std::pair("lap", !bot->settings.lap.empty()),
                                        {"reflex", bot->settings.reflex != ReflexSpec()}}) {
      if (is_given && !uses_setting(bot->kind, key)) {
        add_unique(found, fmt::format("{}: warning: the {} bot does not use {}", bot->file,
                                      BotSpec{bot->kind}.name(), key));
      }
    }
  };
  std::ranges::for_each(scenario.targets, look_at, &TargetSpec::bot_file);
  std::ranges::for_each(scenario.expectations, look_at, &Expectation::bot);
  return found;
}

}  // namespace beset::lab
