// The beset command's arguments and exit status.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>

#include "base/names.h"
#include "cli/commands.h"
#include "core/bad_input.h"

namespace beset::lab {
namespace {

constexpr int exit_bad_input = 2;

// CLI11's own conversion reads 010 as eight and -1 as a vast number.
template <class Count>
void add_count(CLI::App& app, const std::string& name, Count& count, uint64_t lowest,
               uint64_t highest, const std::string& help) {
  const auto read = [name, &count, lowest, highest](const std::string& text) {
    uint64_t value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, fault] = std::from_chars(text.data(), end, value);
    if (fault != std::errc{} || stop != end || value < lowest || value > highest) {
      throw BadInput(name + " must be a whole number from " + std::to_string(lowest) + " to " +
                     std::to_string(highest) + ", not " + text);
    }
    count = value;
  };
  app.add_option_function<std::string>(name, read, help)->type_name("N");
}

beset_simd simd_named(const std::string& name) {
  internal::UnknownName unknown("instruction set", name);
  for (beset_simd simd = 0; beset_simd_name(simd) != nullptr; ++simd) {
    if (internal::same_name(beset_simd_name(simd), name)) {
      return simd;
    }
    unknown.offer(beset_simd_name(simd));
  }
  beset_error error;
  unknown.report(&error);
  throw BadInput(std::string("--simd: ") + error.message);
}

void add_run(CLI::App& app, RunOptions& options) {
  CLI::App& run = *app.add_subcommand("run", "Play a scenario and measure the horde");
  run.add_option("FILE", options.file, "A world file with [[spawn]] and [[target]]")->required();
  run.add_flag("--json", options.json, "Print the results as JSON");
  run.add_option("--gif", options.gif, "Write an animation")->type_name("FILE");
  run.add_option("--png", options.png, "Write a picture of the last tick")->type_name("FILE");
  run.add_option("--trace", options.trace, "Write every position as CSV")->type_name("FILE");
  add_count(run, "--trace-every", options.trace_every, 1, UINT32_MAX, "Trace only every Nth tick");
  add_count(run, "--seed", options.seed, 0, UINT64_MAX, "Use this seed, not the file's");
  run.add_option("--set", options.changes, "Change a value of the file; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  add_count(run, "--threads", options.threads, 1, 1024, "The most threads to use");
  run.add_option_function<std::string>(
         "--simd", [&](const std::string& name) { options.simd = simd_named(name); },
         "scalar, sse4, avx2, avx512 or neon; the best by default")
      ->type_name("SET");
  run.add_flag("--no-metrics", options.no_metrics, "Only run the steps");
  run.callback([&] { run_command(options); });
}

void add_level(CLI::App& app, LevelOptions& options) {
  CLI::App& level = *app.add_subcommand("level", "Say what a level file holds");
  level.add_option("FILE", options.file, "A Moving AI .map")->required();
  level.add_flag("--json", options.json, "Print the results as JSON");
  level.add_option("--png", options.png, "Write a picture of the walls")->type_name("FILE");
  level.callback([&] { level_command(options); });
}

int run_main(int argc, char** argv) {
  CLI::App app("Plays hordes of enemies against bots, and measures how dangerous they are.",
               "beset");
  app.set_version_flag("--version", std::string("beset ") + beset_version());
  app.require_subcommand(0, 1);
  std::string gif = "beset-demo.gif";
  CLI::App& demo = *app.add_subcommand("demo", "Compare seek with flank, and write a GIF");
  demo.add_option("--gif", gif, "Where to write it; beset-demo.gif by default")->type_name("FILE");
  demo.callback([&] { demo_command(gif); });
  RunOptions run;
  add_run(app, run);
  LevelOptions level;
  add_level(app, level);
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
  return 0;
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
