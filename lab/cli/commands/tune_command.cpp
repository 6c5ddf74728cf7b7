#include "cli/comparison/tuner.h"
#include "core/editing/changes.h"
#include "core/editing/toml_editor.h"
#include "core/editing/toml_writer.h"
#include "core/queries/world_queries.h"
#include "core/scenario/scenario_file.h"
#include "results/json.h"

#include "cli/output/files.h"
#include "core/editing/toml_reader.h"

namespace beset::lab {

namespace {

// Why the file would not take the knob at this value, if it would not.
std::optional<std::string> refusal(const TuneOptions& options, const std::string& bytes,
                                   const Knob& knob, double value) {
  std::vector<std::string> changes = options.changes;
  changes.push_back(knob.change_to(value));
  try {
    read_scenario(bytes, options.file, changes);
    return std::nullopt;
  } catch (const BadInput& fault) {
    std::string words = fault.what();
    const size_t flag = words.find("--set");
    return flag == std::string::npos ? words : words.replace(flag, 5, "--vary");
  }
}

std::vector<Knob> knobs_for(const TuneOptions& options, const std::string& bytes) {
  std::vector<Knob> knobs;
  for (const std::string& text : options.knobs) {
    Knob knob = read_knob(text);
    if (std::ranges::count(knobs, knob.key, &Knob::key) > 0) {
      throw BadInput(fmt::format("--vary {}: that key is listed twice", text));
    }
    for (const double end : {knob.low, knob.high}) {
      if (const std::optional<std::string> cause = refusal(options, bytes, knob, end)) {
        throw BadInput(*cause);
      }
    }
    knob.is_whole =
        refusal(options, bytes, knob, knob.low + std::min(0.5, (knob.high - knob.low) / 2))
            .has_value();
    knobs.push_back(knob);
  }
  return knobs;
}

// Why no values could meet it, if that is plain.
std::optional<std::string> why_impossible(const Goal& goal, std::span<const Goal> all,
                                          const Play& play) {
  constexpr float most_hits = 120;
  const Expectation& own = goal.expected;
  const std::string metric = own.name();
  if (own.span && !own.span->fits_in(play.scenario().seconds)) {
    return fmt::format("the run ends at {} s", play.scenario().seconds);
  }
  if ((metric == "seconds_survived" || metric == "fallen_share") && !play.combat().has_health()) {
    return "no player has health";
  }
  if (metric.starts_with("kills") && !play.combat().has_weapons()) {
    return "no target has a weapon";
  }
  if (metric == "hits_per_minute" && own.least > most_hits) {
    return "the most is 120";
  }
  const auto conflicts = [&](const Goal& any) {
    return any.subject() == goal.subject() && own.most && any.expected.least > own.most;
  };
  return std::ranges::any_of(all, conflicts)
             ? std::optional<std::string>("another goal asks for more")
             : std::nullopt;
}

std::vector<Goal> goals_for(const TuneOptions& options, const ScenarioFile& file) {
  std::vector<Goal> goals;
  const std::vector<std::string> kinds = kind_names_of(file.scenario.empty_world());
  std::ranges::transform(options.goals, std::back_inserter(goals),
                         [&](const std::string& text) { return read_goal(text, kinds); });
  for (Goal& goal : goals) {
    if (goal.expected.bot) {
      goal.expected.bot = file.loaded(*goal.expected.bot);
    }
  }
  for (const Expectation& expected :
       options.goals.empty() ? file.scenario.expectations : std::vector<Expectation>()) {
    goals.push_back({expected});
  }
  if (!options.goals.empty() && !file.scenario.expectations.empty()) {
    fmt::print(stderr, "note: {}: --goal replaces its expectations, so they are not checked\n",
               options.file);
  }
  if (goals.empty()) {
    throw BadInput(options.file +
                   ": it has no [[expect]] to tune for, so give a goal, such as --goal circle=40");
  }
  for (const Goal& goal : goals) {
    const Play trial(
        goal.expected.bot ? with_bot(file.scenario, *goal.expected.bot) : file.scenario,
        file.options());
    if (const std::optional<std::string> cause = why_impossible(goal, goals, trial)) {
      throw BadInput(fmt::format("{} cannot be {}: {}", goal.subject(), goal.bounds(), *cause));
    }
  }
  return goals;
}

// Changes that keep the files which a scenario names in reach from another folder.
void list_moves(const internal::Value& value, const std::string& key,
                const std::filesystem::path& way_back, std::vector<std::string>& changes) {
  for (size_t index = 0; index < value.items.size(); ++index) {
    const internal::Value& item = value.items[index];
    const bool in_list = value.type == internal::Value::Type::list;
    const std::string path =
        key + (key.empty() ? "" : ".") + (in_list ? std::to_string(index) : toml_string(item.key));
    const auto is_owner = [&](const char* word) {
      return internal::same_name(in_list ? value.key : item.key, word);
    };
    if (item.type == internal::Value::Type::text &&
        (std::ranges::any_of(std::array{"file", "mesh", "replay"}, is_owner) ||
         (is_owner("bot") && names_a_bot_file(item.text)))) {
      changes.push_back(path + '=' +
                        toml_string((way_back / item.text).lexically_normal().generic_string()));
    }
    list_moves(item, path, way_back, changes);
  }
}

std::string rewritten(std::string text, const std::string& name,
                      const std::vector<std::string>& changes) {
  for (const std::string& change : changes) {
    text = edit_toml(text, name, change);
  }
  return text;
}

// With --set applied, and fit to be saved as `out`.
std::string draft_for(const TuneOptions& options, const std::string& bytes,
                      const std::string& out) {
  const auto folder_of = [](const std::string& path) {
    return std::filesystem::absolute(path).parent_path();
  };
  const std::string text = rewritten(bytes, options.file, options.changes);
  std::vector<std::string> moves;
  if (const auto way_back = std::filesystem::proximate(folder_of(options.file), folder_of(out));
      way_back != ".") {
    list_moves(document_of(text, options.file), "", way_back, moves);
  }
  return rewritten(text, options.file, moves);
}

std::string conclusion(const Tuning& tuning, const std::vector<Knob>& knobs,
                       const std::string& out) {
  if (tuning.is_met) {
    return fmt::format("Every goal is met. Wrote {}.", out);
  }
  std::string advice =
      tuning.was_met_in_search
          ? "They held on the search's own seeds, so raise --seeds or widen the goals"
          : "Vary another key, or raise --trials";
  for (size_t index = 0; !tuning.was_met_in_search && index < knobs.size(); ++index) {
    const double share =
        (tuning.values[index] - knobs[index].low) / (knobs[index].high - knobs[index].low);
    advice =
        share < 0.02 || share > 0.98 ? knobs[index].key + " is at the end of its range" : advice;
  }
  return fmt::format("The goals could not be met. {}. Wrote the closest to {}.", advice, out);
}

struct Outcome {
  void print_text() const {
    for (size_t index = 0; index < knobs.size(); ++index) {
      fmt::print("{} = {:.12g}\n", knobs[index].key, tuning.values[index]);
    }
    fmt::print("\nAfter trial {}{}, on the fresh seeds {} to {}:\n", tuning.trials,
               tuning.rounds > 1 ? fmt::format(", in round {}", tuning.rounds) : "",
               tuning.first_fresh_seed, tuning.first_fresh_seed + fresh_seeds - 1);
    for (size_t index = 0; index < goals.size(); ++index) {
      const Goal& goal = goals[index];
      fmt::print("  {:<7}{}: {}, for a goal of {}\n",
                 goal.is_met(tuning.findings[index]) ? "met" : "missed", goal.subject(),
                 text_of(tuning.findings[index]), goal.bounds());
    }
    fmt::print("\n{}\n", conclusion(tuning, knobs, out));
  }

  void print_json() const {
    Json values;
    for (size_t index = 0; index < knobs.size(); ++index) {
      values[knobs[index].key] = Json::parse(fmt::format("{:.12g}", tuning.values[index]));
    }
    Json results;
    for (size_t index = 0; index < goals.size(); ++index) {
      const Expectation& expected = goals[index].expected;
      const std::optional<Estimate>& found = tuning.findings[index];
      results.push_back({{"bot", expected.bot ? Json(expected.bot->name()) : Json()},
                         {"metric", expected.name()},
                         {"from", expected.span ? as_written(expected.span->from) : Json()},
                         {"to", expected.span ? as_written(expected.span->to) : Json()},
                         {"min", as_written(expected.least)},
                         {"max", as_written(expected.most)},
                         {"mean", found ? Json(found->mean) : Json()},
                         {"margin", found ? or_null(found->margin) : Json()},
                         {"met", goals[index].is_met(found)}});
    }
    fmt::print("{}\n", text_of(Json{{"met", tuning.is_met},
                                    {"file", out},
                                    {"values", values},
                                    {"goals", results},
                                    {"trials", tuning.trials},
                                    {"rounds", tuning.rounds},
                                    {"first_fresh_seed", tuning.first_fresh_seed},
                                    {"fresh_seeds", fresh_seeds}},
                               2));
  }

  const std::vector<Knob>& knobs;
  const std::vector<Goal>& goals;
  const Tuning& tuning;
  const std::string& out;
  uint64_t fresh_seeds;
};

}  // namespace

bool tune_command(const TuneOptions& options) {
  LevelCache levels;
  const ScenarioFile file(disk(), options.file, options.changes, &levels);
  const std::string bytes = read_file(options.file);
  const std::vector<Knob> knobs = knobs_for(options, bytes);
  const std::vector<Goal> goals = goals_for(options, file);
  const std::string out =
      options.out.empty()
          ? std::filesystem::path(options.file).replace_extension(".tuned.toml").string()
          : options.out;
  if (options.out.empty() && std::filesystem::exists(out)) {
    throw BadInput(out + " is already there; to replace it, name it with --out");
  }
  std::vector<std::string> inputs = file.paths;
  for (const Goal& goal : options.goals.empty() ? std::span<const Goal>() : goals) {
    if (goal.expected.bot && !goal.expected.bot->is_stock()) {
      inputs.push_back(goal.expected.bot->file);
    }
  }
  refuse_overwrites(inputs, {out});
  require_writable(out);
  const std::string draft = draft_for(options, bytes, out);
  std::vector<double> start;
  for (const Knob& knob : knobs) {
    // If it cannot be written, that is better found now.
    edit_toml(draft, options.file, knob.change_to(knob.low));
    const std::optional<double> now = number_at(document_of(draft, options.file), knob.key);
    start.push_back(now ? std::clamp((*now - knob.low) / (knob.high - knob.low), 0.0, 1.0) : 0.5);
  }
  const Tuning tuning = tune(options, knobs, goals, start, levels);
  std::vector<std::string> changes(knobs.size());
  std::ranges::transform(knobs, tuning.values, changes.begin(), &Knob::change_to);
  write_file(out, rewritten(draft, options.file, changes));
  const Outcome outcome{knobs, goals, tuning, out, options.fresh_seeds};
  options.json ? outcome.print_json() : outcome.print_text();
  return tuning.is_met;
}

}  // namespace beset::lab
