// The beset command's arguments and exit status.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>
#include <cstdlib>

#include "cli/commands/commands.h"
#include "core/bad_input.h"
#include "core/editing/toml_writer.h"
#include "results/shard.h"

namespace beset::lab {
namespace {

constexpr int exit_unmet = 1;
constexpr int exit_bad_input = 2;

// CLI11's own conversion reads 010 as eight and -1 as a vast number.
uint64_t count_in(const std::string& text, const std::string& name, uint64_t lowest,
                  uint64_t highest) {
  uint64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, value);
  if (fault != std::errc{} || stop != end || value < lowest || value > highest) {
    throw BadInput(fmt::format("{} must be a whole number from {} to {}, not {}", name, lowest,
                               highest, text));
  }
  return value;
}

template <class Count>
void add_count(CLI::App& app, const std::string& name, Count& count, uint64_t lowest,
               uint64_t highest, const std::string& help) {
  const auto read = [name, &count, lowest, highest](const std::string& text) {
    count = count_in(text, name, lowest, highest);
  };
  app.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* add_repeated(CLI::App& app, const std::string& name, const std::string& form,
                          std::vector<std::string>& values, const std::string& help) {
  return app.add_option(name, values, help + "; may be repeated")
      ->type_name(form)
      ->allow_extra_args(false);
}

void add_output(CLI::App& app, const std::string& name, std::string& path,
                const std::string& help) {
  const auto is_a_path = [is_toml = name == "--out"](const std::string& text) -> std::string {
    if (text.empty() || text == "-" || text.starts_with("--")) {
      return "it needs a file's name";
    }
    // As when the name is forgotten before a list of scenarios.
    return !is_toml && text.ends_with(".toml") ? "it would write over a scenario, " + text : "";
  };
  app.add_option(name, path, help)->type_name("FILE")->check(is_a_path);
}

beset_simd simd_named(const std::string& name) {
  std::vector<std::string> known;
  while (const char* next = beset_simd_name(static_cast<beset_simd>(known.size()))) {
    known.emplace_back(next);
  }
  return static_cast<beset_simd>(index_of(name, "instruction set", known));
}

// These are named as the keys of [level] are.
void add_level_options(CLI::App& app, auto& tile_size, BakeSpec& bake) {
  const auto add = [&](const std::string& name, auto& value, const char* form, const char* help) {
    return app.add_option(name, value, help)->type_name(form)->group("Options for the level");
  };
  add("--tile-size,--scale", tile_size, "SIZE",
      "World units a tile, or a unit of a mesh; 1 by default");
  app.add_option_function<std::string>(
         "--up",
         [&](const std::string& axis) {
           bake.z_up = index_of(axis, "up axis", std::array{"y", "z"}) == 1;
         },
         "Of a mesh: y or z; y by default")
      ->type_name("AXIS")
      ->group("Options for the level");
  app.add_flag("--navmesh", bake.navmesh, "The mesh is a finished navmesh, so do not bake it")
      ->group("Options for the level");
  add("--node", bake.node, "NAME", "Only this node of a glTF file");
  for (const BakeNumber& number : bake_numbers) {
    add(std::string("--") + number.name, bake.*number.given, "N", number.meaning);
  }
}

// The level's options are short for changes. They come first, so that --set overrules them.
void add_changes(CLI::App& app, std::vector<std::string>& changes) {
  add_repeated(app, "--set", "KEY=VALUE", changes, "Change a value of the file");
  const auto given = std::make_shared<std::pair<std::optional<float>, BakeSpec>>();
  add_level_options(app, given->first, given->second);
  app.parse_complete_callback([&app, &changes, given] {
    const auto& [tile_size, bake] = *given;
    const auto change = [&](const char* key, bool is_given, const auto& value) {
      if (is_given) {
        changes.insert(changes.begin(), fmt::format("level.{}={}", key, value));
      }
    };
    change("tile_size", tile_size.has_value(), tile_size.value_or(1));
    change("up", app.count("--up") > 0, bake.z_up ? "z" : "y");
    change("navmesh", bake.navmesh, true);
    change("node", !bake.node.empty(), toml_string(bake.node));
    for (const BakeNumber& number : bake_numbers) {
      change(number.name, (bake.*number.given).has_value(), (bake.*number.given).value_or(0));
    }
  });
}

void add_view(CLI::App& app, std::optional<Angle>& angle) {
  app.add_option_function<std::pair<double, double>>(
         "--view",
         [&](std::pair<double, double> degrees) {
           if (std::isnan(degrees.first + degrees.second) || std::abs(degrees.first) > 360 ||
               std::abs(degrees.second) > 90) {
             throw BadInput("--view takes a turn from -360 to 360 and a tilt from -90 to 90");
           }
           angle = {degrees.first, degrees.second};
         },
         "Degrees round and above to see it from; -20,20 in 3D and -20,50 on a surface by default")
      ->type_name("TURN,TILT")
      ->delimiter(',');
}

void add_picture_options(CLI::App& run, RunOptions& options) {
  run.add_flag("--jams", options.jams,
               "Measure how late enemies are, and draw where they were held up");
  run.add_flag("--debug", options.debug,
               "Draw goals, ranges, zones and pulls, and explain an enemy");
  add_count(run, "--explain", options.explain, 0, UINT32_MAX,
            "Explain the enemy with this id, not the first");
  run.get_option("--explain")->needs("--debug");
  run.add_option_function<double>(
         "--trails",
         [&](double seconds) {
           if (std::isnan(seconds) || seconds < 0 || seconds > 120) {
             throw BadInput("--trails must be from 0 to 120 seconds");
           }
           options.trail_seconds = seconds;
         },
         "How long a trail lasts; 0.7 by default")
      ->type_name("SECONDS");
  add_count(run, "--pixels", options.pixels, 100, 4096,
            "The longer side of the field in a picture");
  add_count(run, "--follow", options.follow, 0, UINT32_MAX,
            "Keep the picture on the enemy with this id");
  add_view(run, options.angle);
}

void add_run(CLI::App& app, RunOptions& options, bool& met) {
  CLI::App& run = *app.add_subcommand("run", "Play a scenario and measure the horde");
  run.add_option("FILE", options.file,
                 "A world file with [[spawn]] and [[target]], or a level alone")
      ->required();
  run.add_flag("--json", options.json, "Print the results as JSON");
  add_output(run, "--gif", options.gif, "Write an animation");
  add_output(run, "--png", options.png, "Write a picture of the last tick");
  add_picture_options(run, options);
  add_output(run, "--trace", options.trace, "Write every position as CSV");
  add_count(run, "--trace-every", options.trace_every, 1, UINT32_MAX, "Trace only every Nth tick");
  run.get_option("--trace-every")->needs("--trace");
  add_count(run, "--seed", options.seed, 0, UINT64_MAX, "Use this seed, not the file's");
  add_changes(run, options.changes);
  add_count(run, "--threads", options.threads, 1, 1024, "The most threads to use");
  run.add_option_function<std::string>(
         "--simd", [&](const std::string& name) { options.simd = simd_named(name); },
         "scalar, sse4, avx2, avx512 or neon; the best by default")
      ->type_name("SET");
  run.add_flag("--no-metrics", options.no_metrics, "Only run the steps");
  add_output(run, "--time-csv", options.time_csv, "Write the metrics over time");
  run.get_option("--time-csv")->excludes("--no-metrics");
  run.callback([&] { met = run_command(options); });
}

void add_results(CLI::App& app, ResultOptions& options) {
  app.add_option("--metric", options.metric,
                 "What the table shows; hits_per_minute, or with health, seconds_survived")
      ->type_name("NAME");
  app.add_flag("--json", options.json, "Print every metric as JSON");
  add_output(app, "--csv", options.csv, "Write every run's metrics");
  add_output(app, "--time-csv", options.time_csv, "Write every run's metrics over time");
  add_output(app, "--html", options.html, "Write a report with charts, heat maps and replays");
}

void add_shards(CLI::App& compare, CompareOptions& options) {
  const auto read = [&](const std::string& text) {
    const size_t slash = text.find('/');
    if (slash == std::string::npos) {
      throw BadInput("--shard takes I/N, such as 3/8, not " + text);
    }
    const uint64_t count = count_in(text.substr(slash + 1), "the N of --shard I/N", 1, most_shards);
    options.shard = {count_in(text.substr(0, slash), "the I of --shard I/N", 1, count), count};
  };
  compare
      .add_option_function<std::string>(
          "--shard", read, "Play only this share, for beset merge, which takes the options above")
      ->type_name("I/N")
      ->excludes("--metric", "--json", "--csv", "--time-csv", "--html");
  add_output(compare, "--shard-dir", options.shard_folder,
             "Where it is kept; beset-shards by default");
  compare.get_option("--shard-dir")->type_name("FOLDER")->needs("--shard");
}

void add_compare(CLI::App& app, CompareOptions& options, bool& met) {
  CLI::App& compare = *app.add_subcommand("compare", "Play hordes against bots over many seeds");
  compare.add_option("FILE", options.files, "One or more scenarios")->required();
  const auto add_tactics = [&](const std::vector<std::string>& given) {
    for (const std::string& text : given) {
      const std::vector<std::string> each =
          text.starts_with('[') ? std::vector{text} : CLI::detail::split(text, ',');
      options.tactics.insert(options.tactics.end(), each.begin(), each.end());
    }
  };
  // CLI11 would take a list in brackets apart, were extra arguments allowed.
  compare
      .add_option_function<std::vector<std::string>>(
          "--tactic", add_tactics,
          "Steer every kind so, such as seek,flank,encircle; may be repeated")
      ->type_name("LIST")
      ->allow_extra_args(false);
  compare.add_option("--bot", options.bots, "Only these bots or bot files, such as circle,planner")
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  add_repeated(compare, "--replay", "FILE", options.replays, "Add a recorded run as a player");
  add_count(compare, "--seeds", options.seeds, 1, most_seeds,
            "Runs of each pairing; 20 by default");
  add_count(compare, "--seed", options.first_seed, 0, INT64_MAX, "The first seed; 1 by default");
  add_changes(compare, options.changes);
  add_count(compare, "--threads", options.threads, 1, 1024,
            "The most threads to use; all by default");
  add_results(compare, options.results);
  add_shards(compare, options);
  compare.callback([&] { met = compare_command(options); });
}

void add_merge(CLI::App& app, CompareOptions& options, bool& met) {
  CLI::App& merge = *app.add_subcommand("merge", "Join the shards of a comparison");
  merge.add_option("SHARD", options.files, "Files from compare --shard, or their folder")
      ->required();
  add_results(merge, options.results);
  merge.callback([&] { met = merge_command(options.files, options.results); });
}

void add_tune(CLI::App& app, TuneOptions& options, bool& met) {
  CLI::App& tune =
      *app.add_subcommand("tune", "Search for the values that give a stated difficulty");
  tune.add_option("FILE", options.file, "A scenario")->required();
  add_repeated(tune, "--vary", "KEY=LOW..HIGH", options.knobs,
               "A number of the file to search over")
      ->required();
  add_repeated(tune, "--goal", "GOAL", options.goals,
               "Such as circle=40 or planner=..10, instead of the file's [[expect]]");
  add_output(tune, "--out", options.out, "The file to write; NAME.tuned.toml by default");
  add_count(tune, "--trials", options.trials, 1, 100000, "The most settings to try; 60 by default");
  add_count(tune, "--seeds", options.seeds, 1, most_seeds, "Runs of each; 10 by default");
  add_count(tune, "--fresh-seeds", options.fresh_seeds, 1, most_seeds,
            "Runs to confirm the best; 20 by default");
  add_count(tune, "--seed", options.first_seed, 0, INT64_MAX, "The first seed; 1 by default");
  add_changes(tune, options.changes);
  add_count(tune, "--threads", options.threads, 1, 1024, "The most threads to use; all by default");
  tune.add_flag("--json", options.json, "Print the results as JSON");
  tune.callback([&] { met = tune_command(options); });
}

void add_exploit(CLI::App& app, ExploitOptions& options) {
  CLI::App& exploit = *app.add_subcommand(
      "exploit", "Search for the trick that beats a horde, and save it as a bot");
  exploit.add_option("FILE", options.file, "A scenario, or a level alone")->required();
  exploit
      .add_option_function<std::string>(
          "--only",
          [&](const std::string& name) {
            options.only = static_cast<ExploitOptions::Family>(
                index_of(name, "family", ExploitOptions::family_names));
          },
          "Search one family of players: laps or reacting")
      ->type_name("FAMILY");
  exploit
      .add_option_function<double>(
          "--effort",
          [&](double effort) {
            if (std::isnan(effort) || effort < 0.01 || effort > 1000) {
              throw BadInput("--effort must be from 0.01 to 1000");
            }
            options.effort = effort;
          },
          "Scales the number of runs; 1 by default, which is about 1,000")
      ->type_name("N");
  add_output(exploit, "--out", options.out, "The bot file to write; NAME.bot.toml by default");
  add_output(exploit, "--png", options.png, "The picture to write; beside the bot by default");
  add_count(exploit, "--fresh-seeds", options.fresh_seeds, 1, most_seeds,
            "Runs to confirm the best; 20 by default");
  add_count(exploit, "--seed", options.first_seed, 0, INT64_MAX,
            "The first seed, which also starts the search; 1 by default");
  add_changes(exploit, options.changes);
  add_count(exploit, "--threads", options.threads, 1, 1024,
            "The most threads to use; all by default");
  exploit.add_flag("--json", options.json, "Print the results as JSON");
  exploit.callback([&] { exploit_command(options); });
}

LevelGround ground_in(const std::string& text) {
  const size_t equals = text.rfind('=');
  // Apple's library has no from_chars for floats.
  char* stop = nullptr;
  const float speed = std::strtof(&text[equals + 1], &stop);
  if (equals == std::string::npos || equals + 1 == text.size() || *stop != '\0') {
    throw BadInput("--ground takes a name and a share of speed, as in Mud=0.5, not " + text);
  }
  return {text.substr(0, equals), speed};
}

void add_level(CLI::App& app, LevelOptions& options) {
  CLI::App& level = *app.add_subcommand("level", "Say what a level file holds");
  LevelSpec& spec = options.level;
  level.add_option("FILE", spec.file,
                   "A Tiled map, an LDtk project, a Moving AI .map or .3dmap, an .obj or glTF "
                   "mesh, or a .surface");
  add_repeated(level, "--layer", "NAME", spec.layers, "A layer that holds the walls");
  add_repeated(level, "--property", "NAME", spec.properties, "A property that is true of walls");
  add_repeated(level, "--value", "NAME", spec.values,
               "An IntGrid value, or a name or class, that is a wall");
  add_repeated(level, "--see-through", "NAME", spec.see_through,
               "A layer, value, object or property that stops only feet");
  add_repeated(level, "--hazard", "NAME", spec.hazards, "Likewise, one that is a hazard");
  add_repeated(level, "--path", "NAME", spec.paths, "Likewise, one whose lines are paths");
  level
      .add_option_function<std::vector<std::string>>(
          "--ground",
          [&](const std::vector<std::string>& all) {
            std::ranges::transform(all, std::back_inserter(spec.ground), ground_in);
          },
          "Likewise, one that is slow ground; may be repeated")
      ->type_name("NAME=SPEED")
      ->allow_extra_args(false);
  level.add_flag("--no-ground", spec.no_ground, "Take no ground from the level's own properties");
  level.add_flag("--no-walls", spec.no_walls, "Take it as open ground")
      ->excludes("--layer", "--property", "--value");
  level
      .add_option("--level", spec.level, "Which of an LDtk project's levels; the first by default")
      ->type_name("NAME");
  level.add_option("--world", spec.world, "Likewise, which of its worlds")->type_name("NAME");
  add_level_options(level, spec.tile_size, spec.bake);
  level.add_flag("--flip-y", spec.flip_y, "Mirror it, for an engine whose y points up");
  level.add_flag("--json", options.json, "Print the results as JSON");
  add_output(level, "--png", options.png,
             "Write a picture of the walls and markers, or of a mesh's ground");
  add_view(level, options.angle);
  const CLI::Option* exporting =
      level
          .add_option("--export",
                      "Write the walls as world text, to this file or else to standard output; or "
                      "a mesh's ground, to a .surface file")
          ->type_name("FILE")
          ->expected(0, 1);
  level.callback([&, exporting] {
    if (exporting->count() > 0) {
      options.export_to = exporting->results()[0];
      // Just before the level's name, the option takes that for its own.
      if (spec.file.empty()) {
        spec.file.swap(*options.export_to);
      }
    }
    if (options.json && options.export_to == "") {
      throw BadInput("with --json, --export needs a file");
    }
    if (spec.file.empty()) {
      throw CLI::RequiredError("FILE");
    }
    level_command(options);
  });
}

int run_main(int argc, char** argv) {
  CLI::App app("Plays hordes of enemies against bots, and measures how dangerous they are.",
               "beset");
  app.set_version_flag("--version", std::string("beset ") + beset_version());
  app.require_subcommand(0, 1);
  std::string gif = "beset-demo.gif";
  CLI::App& demo = *app.add_subcommand("demo", "Compare three tactics, and write a GIF");
  add_output(demo, "--gif", gif, "Where to write it; beset-demo.gif by default");
  demo.callback([&] { demo_command(gif); });
  bool met = true;
  RunOptions run;
  add_run(app, run, met);
  CompareOptions compare;
  add_compare(app, compare, met);
  add_merge(app, compare, met);
  TuneOptions tune;
  add_tune(app, tune, met);
  ExploitOptions exploit;
  add_exploit(app, exploit);
  LevelOptions level;
  add_level(app, level);
  RunOptions checked;
  CLI::App& check = *app.add_subcommand("check", "Validate a file without running it");
  check.add_option("FILE", checked.file, "A world file")->required();
  add_changes(check, checked.changes);
  check.callback([&] { check_command(checked.file, checked.changes); });
  std::string name;
  bool json = false;
  CLI::App& behaviours =
      *app.add_subcommand("behaviours", "List the behaviours and their parameters");
  behaviours.add_option("NAME", name, "Show only this one");
  behaviours.add_flag("--json", json, "Print them as JSON");
  behaviours.callback([&] { behaviours_command(name, json); });
  if (argc > 1 && argv[1][0] != '-') {
    index_of(argv[1], "command",
             std::array{"demo", "run", "compare", "merge", "tune", "exploit", "level", "check",
                        "behaviours"});
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& fault) {
    return app.exit(fault) == 0 ? 0 : exit_bad_input;
  }
  if (app.get_subcommands().empty()) {
    std::fputs(app.help().c_str(), stderr);
    return exit_bad_input;
  }
  if (std::fflush(stdout) != 0) {
    throw BadInput("cannot write the results to standard output");
  }
  return met ? 0 : exit_unmet;
}

}  // namespace
}  // namespace beset::lab

int main(int argc, char** argv) {
  try {
    return beset::lab::run_main(argc, argv);
  } catch (const std::bad_alloc&) {
    std::fputs("out of memory\n", stderr);
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "%s\n", fault.what());
  }
  return beset::lab::exit_bad_input;
}
