#include "results/matchups.h"

#include <filesystem>

#include "core/comparison/comparison.h"
#include "core/lists.h"
#include "core/warnings/warnings.h"

namespace beset::lab {

namespace {

// With no folder or ending, unless another would then be the same.
std::string short_name(const std::string& path, const std::vector<std::string>& all) {
  const auto stem_of = [](const std::string& any) {
    return std::filesystem::path(any).stem().string();
  };
  return std::ranges::count(all, stem_of(path), stem_of) == 1 ? stem_of(path) : path;
}

// With none named, all that the world's dimensions allow, and those of the file's own bot files.
std::vector<BotSpec> bots_for(const ScenarioFile& file, const std::vector<std::string>& names) {
  std::vector<BotSpec> chosen;
  for (const std::string& name : names) {
    add_unique(chosen, file.loaded(bot_named(name)));
  }
  if (!names.empty()) {
    return chosen;
  }
  const Scenario& scenario = file.scenario;
  for (size_t bot = 0; bot < TargetSpec::bot_names.size(); ++bot) {
    if (TargetSpec::can_play(static_cast<BotKind>(bot), scenario.settings.dimensions)) {
      chosen.push_back({static_cast<BotKind>(bot)});
    }
  }
  std::vector<std::optional<BotSpec>> named{scenario.bot()};
  std::ranges::transform(scenario.expectations, std::back_inserter(named), &Expectation::bot);
  for (const std::optional<BotSpec>& bot : named) {
    if (bot && !bot->is_stock()) {
      add_unique(chosen, *bot);
    }
  }
  return chosen;
}

}  // namespace

Matchups::Matchups(const FileSource& source, const Lineup& options, Teller tell)
    : paths(options.replays), source_(source), tell_(std::move(tell)) {
  std::ranges::copy_if(options.bots, std::back_inserter(paths), names_a_bot_file);
  for (const std::string& change : options.changes) {
    if (!options.tactics.empty() &&
        (change.substr(0, change.find('=')) + '.').find(".steer.") != std::string::npos) {
      throw BadInput(
          fmt::format("--set {}: --tactic replaces steer, so give the value there, as in --tactic "
                      "\"[{{ do = 'encircle', pressure = 0.5 }}]\"",
                      change));
    }
  }
  for (const std::string& path : options.files) {
    const std::string name = short_name(path, options.files);
    const ScenarioFile& file = files_.emplace_back(source_, path, options.changes, &levels_);
    std::ranges::copy(file.paths, std::back_inserter(paths));
    if (options.tactics.empty()) {
      add_horde_matches(file, name, options);
    }
    for (const std::string& tactic : options.tactics) {
      std::vector<std::string> changes = options.changes;
      std::ranges::copy(changes_for_tactic(file.scenario, tactic), std::back_inserter(changes));
      add_horde_matches(files_.emplace_back(source_, path, changes, &levels_),
                        options.files.size() > 1 ? fmt::format("{}: {}", name, tactic) : tactic,
                        options);
    }
  }
}

void Matchups::tell_once(const std::string& words) {
  if (add_unique(told_, words)) {
    tell_(words);
  }
}

void Matchups::add_match(Match match, bool must_suit) {
  if (std::ranges::any_of(matches, [&](const Match& other) {
        return other.horde == match.horde && other.player == match.player;
      })) {
    throw BadInput(fmt::format("{} against {} is listed twice", match.horde, match.player));
  }
  try {
    Play trial(match.scenario, match.options);
    for (const std::string& warning : warnings_about(trial)) {
      tell_once(warning);
    }
    std::ranges::transform(trial.kinds(), std::back_inserter(match.kinds), &KindDef::name);
    matches.push_back(std::move(match));
  } catch (const BadInput& fault) {
    if (must_suit) {
      throw;
    }
    tell_once(fmt::format("note: {} is left out: {}", match.player, fault.what()));
  }
}

void Matchups::add_horde_matches(const ScenarioFile& file, const std::string& horde,
                                 const Lineup& options) {
  const Scenario& scenario = file.scenario;
  // A fault of the file's own is no reason to leave out a bot.
  const Play own(scenario, file.options());
  const std::vector<BotSpec> bots = bots_for(file, options.bots);
  const size_t first_match = matches.size();
  std::vector<std::string> unchecked;
  for (const Expectation& expected : scenario.expectations) {
    if (expected.bot && std::ranges::count(bots, expected.bot) == 0) {
      tell_once(unchecked.emplace_back(expected.unchecked_note(scenario.name)));
    }
  }
  for (const BotSpec& bot : bots) {
    const bool is_expected =
        std::ranges::count(scenario.expectations, std::optional(bot), &Expectation::bot) > 0;
    add_match({horde, bot.name(), with_bot(scenario, bot), file.options()},
              !options.bots.empty() || is_expected);
  }
  if (options.bots.empty() && !scenario.bot()) {
    const bool repeats = std::ranges::any_of(scenario.targets, [&](const TargetSpec& any) {
      return any.replay && scenario.is_player(any);
    });
    add_match({horde, repeats ? "replay" : "path", scenario, file.options()}, true);
  }
  for (const std::string& path : options.replays) {
    const ReplaySpec replay{
        path,
        {},
        {0, 0},
        std::make_shared<Recording>(read_recording(source_.read(path), path, {}, scenario.settings,
                                                   scenario.space.on_surface))};
    add_match({horde, "replay " + short_name(path, options.replays), with_replay(scenario, replay),
               file.options()},
              true);
  }
  for (Match& match : std::span(matches).subspan(first_match)) {
    match.unchecked = unchecked;
  }
}

}  // namespace beset::lab
