// beset compare and beset merge.
#include "cli/commands/commands.h"
#include "cli/comparison/workers.h"
#include "cli/drawing/canvas.h"
#include "cli/output/files.h"
#include "common/names.h"
#include "common/text/source.h"
#include "results/html_report.h"
#include "results/share.h"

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

constexpr size_t largest_shard = size_t{1} << 30U;

// One that is small enough to edit may have been saved in another encoding.
std::string shard_file_text(const std::string& path) {
  std::error_code fault;
  const bool is_too_large = std::filesystem::file_size(path, fault) > largest_shard && !fault;
  std::string bytes = is_too_large ? "" : read_file(path, largest_shard);
  if (is_too_large || bytes.size() > largest_shard) {
    throw BadInput(fmt::format("{}: a shard has a limit of {} GiB", path, largest_shard >> 30U));
  }
  std::string text;
  if (internal::decode_text(bytes, path.c_str(), text, nullptr) == BESET_OK) {
    return text;
  }
  return bytes;
}

Shard read_shard(const std::string& path) { return shard_from(shard_file_text(path), path); }

void play_share(const Matchups& matchups, Shard& shard, bool films,
                std::optional<uint64_t> threads) {
  Share share(matchups, shard, films ? make_sheet<Canvas> : nullptr);
  run_all(share.size(), threads, "", [&](size_t run) { share.play(run); });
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
  const Matchups matchups(disk(), options,
                          [](const std::string& note) { fmt::print(stderr, "{}\n", note); });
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
  const Standings standings = merge_shards(paths, read_shard);
  const std::string metric = prepare(options, paths, standings.kinds());
  for (const std::string& note : standings.unchecked_notes()) {
    fmt::print(stderr, "{}\n", note);
  }
  return publish(standings, options, metric);
}

}  // namespace beset::lab
