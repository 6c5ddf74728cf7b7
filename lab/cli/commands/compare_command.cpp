// beset compare and beset merge.
#include <mutex>

#include "cli/comparison/film.h"
#include "cli/comparison/html_report.h"
#include "cli/comparison/matchups.h"
#include "cli/comparison/shard.h"
#include "cli/comparison/workers.h"
#include "cli/output/files.h"
#include "common/names.h"

namespace beset::lab {

namespace {

// `kinds` are those of every horde. Returns the name of the metric that was asked for, if any was.
std::string prepare(const ResultOptions& options, const std::vector<std::string>& inputs,
                    const std::vector<std::string>& kinds) {
  refuse_overwrites(inputs, {options.csv, options.time_csv, options.html});
  for (const std::string& path : {options.csv, options.time_csv, options.html}) {
    require_writable(path);
  }
  return options.metric.empty() ? "" : figure_name(figure_named(options.metric, kinds), kinds);
}

// Returns whether every expectation was met.
bool publish(const Standings& standings, const ResultOptions& options, const std::string& asked) {
  const std::string metric = asked.empty() ? standings.default_metric() : asked;
  // Printed first, so that a full disk does not lose a long run.
  fmt::print("{}", options.json
                       ? standings.json()
                       : fmt::format("{}\n{}\n{}{}", standings.table(metric),
                                     fmt::join(standings.verdicts(), "\n"),
                                     standings.damage_table(), standings.time_tables(metric)));
  std::fflush(stdout);
  if (!options.csv.empty()) {
    write_file(options.csv, standings.csv());
  }
  if (!options.time_csv.empty()) {
    write_file(options.time_csv, standings.time_csv());
  }
  if (!options.html.empty()) {
    write_file(options.html, html_report(standings, metric));
  }
  const std::vector<std::string> failures = standings.failures();
  for (const std::string& failure : failures) {
    fmt::print(stderr, "{}\n", failure);
  }
  return failures.empty();
}

Standings before_any_run(const Matchups& matchups, const CompareOptions& options) {
  Standings standings{{}, options.first_seed, options.seeds};
  for (const Match& match : matchups.matches) {
    Standing& standing = standings.all.emplace_back(Standing{match.horde,
                                                             match.player,
                                                             match.scenario.name,
                                                             match.kinds,
                                                             {},
                                                             std::vector<Figures>(options.seeds),
                                                             {},
                                                             {},
                                                             {},
                                                             match.unchecked});
    standing.spans = match.scenario.spans();
    standing.warm_up = match.scenario.warm_up;
    standing.timelines.resize(options.seeds);
    std::ranges::copy_if(
        match.scenario.expectations, std::back_inserter(standing.expectations),
        [&](const Expectation& expected) { return expected.holds_against(match.scenario.bot()); });
  }
  return standings;
}

// FNV-1a. It takes the files' contents and not their paths, which may differ from host to host.
std::string fingerprint_of(const Matchups& matchups, const CompareOptions& options) {
  uint64_t hash = 0xCBF29CE484222325U;
  const auto add = [&](const std::string& text) {
    for (const char byte : std::to_string(text.size()) + ':' + text) {
      hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
  };
  add(fmt::format("{} {} {} {}", beset_version(), shard_format, options.first_seed, options.seeds));
  for (const Match& match : matchups.matches) {
    add(match.horde);
    add(match.player);
    add(match.scenario.world_text);
  }
  for (const std::string& path : matchups.paths) {
    add(read_file(path));
  }
  return fmt::format("{:016x}", hash);
}

void play_share(const Matchups& matchups, Shard& shard, bool films,
                std::optional<uint64_t> threads) {
  Standings& standings = shard.standings;
  std::vector<std::pair<size_t, uint64_t>> runs;
  for (size_t pairing = 0; pairing < standings.all.size(); ++pairing) {
    for (uint64_t index = 0; index < standings.seeds; ++index) {
      if (shard.holds(pairing, index)) {
        runs.emplace_back(pairing, index);
      }
    }
  }
  std::mutex adding;
  run_all(runs.size(), threads, "", [&](size_t run) {
    const auto [pairing, index] = runs[run];
    PlayOptions how = matchups.matches[pairing].options;
    how.seed = standings.first_seed + index;
    Play play(matchups.matches[pairing].scenario, how);
    const auto set = films ? FilmSet::make(play) : nullptr;
    HeatMeter heat(play, set ? std::optional(set->projection()) : std::nullopt);
    const auto film =
        films && index == 0 ? std::make_unique<Film>(play, heat.cell_size(), set.get()) : nullptr;
    Meter meter(play);
    meter.play_out([&] {
      heat.observe();
      if (film) {
        film->observe();
      }
    });
    Standing& standing = standings.all[pairing];
    // Only one run of a pairing has a film.
    if (film) {
      standing.film = film->json();
      standing.stage = film->stage_json();
    }
    standing.runs[index] = figures_of(meter.report());
    standing.timelines[index] = Timeline(meter);
    const std::scoped_lock lock(adding);
    standing.heat.add(heat.heat());
  });
}

bool is_finished(const std::string& path, const Shard& wanted) {
  try {
    const Shard found = read_shard(path);
    return std::tie(found.fingerprint, found.number, found.count) ==
           std::tie(wanted.fingerprint, wanted.number, wanted.count);
  } catch (const BadInput&) {
    return false;
  }
}

void play_shard(const Matchups& matchups, Shard& shard, const CompareOptions& options) {
  shard.fingerprint = fingerprint_of(matchups, options);
  const std::string path = (std::filesystem::path(options.shard_folder) /
                            fmt::format("{}-of-{}.json", shard.number, shard.count))
                               .string();
  refuse_overwrites(matchups.paths, {path});
  if (is_finished(path, shard)) {
    fmt::print(stderr, "note: {} is already finished\n", path);
  } else {
    // If this fails, the next line says why.
    std::error_code ignored;
    std::filesystem::create_directories(options.shard_folder, ignored);
    require_writable(path);
    play_share(matchups, shard, true, options.threads);
    write_file(path, shard_text(shard));
  }
  fmt::print("{}\n", path);
}

std::vector<std::string> shards_in(const std::vector<std::string>& given) {
  std::vector<std::string> paths;
  for (const std::string& path : given) {
    if (std::error_code ignored; !std::filesystem::is_directory(path, ignored)) {
      paths.push_back(path);
      continue;
    }
    const size_t before = paths.size();
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(path)) {
      std::string name = file.filename().string();
      std::ranges::transform(name, name.begin(), internal::lower_case);
      if (name.ends_with(".json") && name.find("-of-") != std::string::npos &&
          !name.starts_with('.')) {
        paths.push_back(file.string());
      }
    }
    if (paths.size() == before) {
      throw BadInput(path + ": this folder holds no shard, such as 1-of-8.json");
    }
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

bool compare_command(const CompareOptions& options) {
  const Matchups matchups(options);
  Shard shard{.fingerprint = "", .standings = before_any_run(matchups, options)};
  if (options.shard) {
    std::tie(shard.number, shard.count) = *options.shard;
    play_shard(matchups, shard, options);
    return true;
  }
  const std::string metric = prepare(options.results, matchups.paths, shard.standings.kinds());
  play_share(matchups, shard, !options.results.html.empty(), options.threads);
  return publish(shard.standings, options.results, metric);
}

bool merge_command(const std::vector<std::string>& shards, const ResultOptions& options) {
  const std::vector<std::string> paths = shards_in(shards);
  const Standings standings = merge_shards(paths);
  const std::string metric = prepare(options, paths, standings.kinds());
  for (const std::string& note : standings.unchecked_notes()) {
    fmt::print(stderr, "{}\n", note);
  }
  return publish(standings, options, metric);
}

}  // namespace beset::lab
