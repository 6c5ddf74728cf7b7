#include "results/shard.h"

#include "common/names.h"
#include "results/over_time.h"

namespace beset::lab {

namespace {

constexpr int deepest_shard = 16;

Json json_of(const Heat::Cells& cells) {
  Json rows = Json::array();
  for (const auto& [cell, count] : cells) {
    rows.push_back({cell.first, cell.second, count});
  }
  return rows;
}

Json json_of(const Figures& figures) {
  Json table = Json::object();
  for (size_t metric = 0; metric < figures.size(); ++metric) {
    if (metric >= metric_names().size()) {
      table["damage_by_kind"].push_back(or_null(figures[metric]));
    } else if (figures[metric]) {
      table[metric_names()[metric].name] = or_null(figures[metric]);
    }
  }
  return table;
}

Json ends_of(TimeSpan span) { return Json::array({as_written(span.from), as_written(span.to)}); }

Json json_of(const Timeline& timeline) {
  Json table = json_of(timeline.marks);
  table["spans"] = Json::array();
  for (const auto& [span, figures] : timeline.spans) {
    table["spans"].emplace_back(json_of(figures))["span"] = ends_of(span);
  }
  return table;
}

Json json_of(const Standing& standing, uint64_t first_seed) {
  Json expectations = Json::array();
  for (const Expectation& expected : standing.expectations) {
    expectations.push_back({{"metric", expected.name()},
                            {"span", expected.span ? ends_of(*expected.span) : Json()},
                            {"min", or_null(expected.least)},
                            {"max", or_null(expected.most)},
                            {"line", expected.place.line},
                            {"column", expected.place.column}});
  }
  Json runs = Json::array();
  for (size_t index = 0; index < standing.runs.size(); ++index) {
    if (!standing.runs[index].empty()) {
      Json& run = runs.emplace_back(Json{{"seed", first_seed + index}});
      run.update(json_of(standing.runs[index]));
      run.update(json_of(standing.timelines[index]));
    }
  }
  Json spans = Json::array();
  std::ranges::transform(standing.spans, std::back_inserter(spans), ends_of);
  return {{"horde", standing.horde},
          {"bot", standing.player},
          {"file", standing.file},
          {"kinds", standing.kinds},
          {"expectations", expectations},
          {"unchecked", standing.unchecked},
          {"spans", spans},
          {"warm_up", as_written(standing.warm_up)},
          {"runs", runs},
          {"ticks", json_of(standing.heat.ticks)},
          {"hits", json_of(standing.heat.hits)},
          {"film", standing.film.empty() ? Json() : Json::parse(standing.film)}};
}

template <class Number>
std::optional<Number> number_in(const Json& table, const char* key) {
  return table.contains(key) && !table[key].is_null() ? std::optional(table[key].get<Number>())
                                                      : std::nullopt;
}

void require_that(bool holds, const char* cause) {
  if (!holds) {
    throw BadInput(cause);
  }
}

// Refuses deep nesting, and puts the keys in small letters. The parser's own way to watch what it
// reads takes time with the square of a list's length.
void limit_depth_and_lower_keys(std::string& json) {
  int depth = 0;
  size_t last_string = 0;
  bool is_in_string = false;
  for (size_t at = 0; at < json.size(); ++at) {
    const char letter = json[at];
    if (is_in_string) {
      at += letter == '\\' ? 1 : 0;
    } else if (letter == '"') {
      last_string = at;
    } else if (letter == ':') {
      for (; last_string < at; ++last_string) {
        json[last_string] = internal::lower_case(json[last_string]);
      }
    } else if (letter == ']' || letter == '}') {
      depth = std::max(depth - 1, 0);
    } else if ((letter == '[' || letter == '{') && ++depth > deepest_shard) {
      throw BadInput(fmt::format("it is nested past the limit of {}", deepest_shard));
    }
    is_in_string = is_in_string != (letter == '"');
  }
}

Figures figures_from(const Json& table) {
  Figures figures;
  for (const MetricName& metric : metric_names()) {
    figures.push_back(number_in<double>(table, metric.name));
  }
  for (const double damage : table.value("damage_by_kind", std::vector<double>())) {
    figures.emplace_back(damage);
  }
  return figures;
}

TimeSpan span_from(const Json& ends) {
  return {ends.at(0).get<float>(),
          ends.at(1).is_null() ? internal::infinity : ends.at(1).get<float>()};
}

Timeline timeline_from(const Json& run) {
  Timeline timeline;
  for (const Json& table : run.value("spans", Json::array())) {
    timeline.spans[span_from(table.at("span"))] = figures_from(table);
  }
  for (const Json& wave : run.value("waves", Json::array())) {
    timeline.marks.waves.push_back(
        {wave.at("from"), wave.at("to"), wave.at("enemy"), wave.at("count")});
  }
  for (const Json& phase : run.value("phases", Json::array())) {
    timeline.marks.phases.push_back({phase.at("from"), phase.at("to"), phase.at("phase")});
  }
  return timeline;
}

Expectation expectation_from(const Json& table, const std::vector<std::string>& kinds) {
  Expectation expected{0,
                       {},
                       number_in<float>(table, "min"),
                       number_in<float>(table, "max"),
                       {table.at("line"), table.at("column")}};
  expected.set_metric(table.at("metric"), kinds);
  if (const Json ends = table.value("span", Json()); !ends.is_null()) {
    expected.span = span_from(ends);
  }
  return expected;
}

Standing standing_in(const Json& entry, const Json& stages, const Standings& whole) {
  Standing standing;
  entry.at("horde").get_to(standing.horde);
  entry.at("bot").get_to(standing.player);
  entry.at("file").get_to(standing.file);
  entry.at("kinds").get_to(standing.kinds);
  for (const Json& expected : entry.at("expectations")) {
    standing.expectations.push_back(expectation_from(expected, standing.kinds));
  }
  standing.unchecked = entry.value("unchecked", standing.unchecked);
  for (const Json& ends : entry.value("spans", Json::array())) {
    standing.spans.push_back(span_from(ends));
  }
  // The warm-up's end may cut one in two.
  require_that(standing.spans.size() <= most_spans + 1, "its runs have too many spans");
  standing.warm_up = entry.value("warm_up", standing.warm_up);
  standing.runs.resize(whole.seeds);
  standing.timelines.resize(whole.seeds);
  for (const Json& run : entry.at("runs")) {
    const uint64_t offset = run.at("seed").get<uint64_t>() - whole.first_seed;
    const auto index = static_cast<size_t>(offset);
    require_that(offset < whole.seeds && standing.runs[index].empty(), "a seed is out of place");
    standing.runs[index] = figures_from(run);
    standing.timelines[index] = timeline_from(run);
  }
  for (const auto& [key, cells] :
       {std::pair("ticks", &standing.heat.ticks), {"hits", &standing.heat.hits}}) {
    for (const Json& row : entry.at(key)) {
      (*cells)[{row.at(0).get<int32_t>(), row.at(1).get<int32_t>()}] = row.at(2);
    }
  }
  if (!standing.runs[0].empty()) {
    standing.film = text_of(entry.at("film"));
    standing.stage = text_of(stages.at(entry.at("stage").get<size_t>()));
  }
  return standing;
}

Shard shard_in(const Json& file) {
  Shard shard{file.at("shard"),
              file.at("shards"),
              file.at("fingerprint"),
              {{}, file.at("first_seed"), file.at("seeds")}};
  Standings& whole = shard.standings;
  if (shard.count > most_shards || whole.seeds > most_seeds) {
    throw BadInput(
        fmt::format("a comparison has a limit of {} shards and {} seeds", most_shards, most_seeds));
  }
  require_that(shard.number >= 1 && shard.number <= shard.count, "its number is out of range");
  require_that(whole.seeds >= 1 && !file.at("pairings").empty(), "it has no runs");
  for (const Json& entry : file.at("pairings")) {
    const Standing& standing = whole.all.emplace_back(standing_in(entry, file.at("stages"), whole));
    for (size_t index = 0; index < whole.seeds; ++index) {
      require_that(shard.holds(whole.all.size() - 1, index) != standing.runs[index].empty(),
                   "its runs are not its share");
    }
  }
  return shard;
}

void merge_into(Standing& whole, Standing&& part) {
  for (size_t index = 0; index < part.runs.size(); ++index) {
    if (!part.runs[index].empty()) {
      whole.runs[index] = std::move(part.runs[index]);
      whole.timelines[index] = std::move(part.timelines[index]);
    }
  }
  whole.heat.add(part.heat);
  whole.film += part.film;
  whole.stage += part.stage;
}

}  // namespace

std::string shard_text(const Shard& shard) {
  const Standings& whole = shard.standings;
  // A level's walls are long, and the same for most pairings.
  std::vector<std::string_view> known;
  Json stages = Json::array();
  Json pairings = Json::array();
  for (const Standing& standing : whole.all) {
    Json& pairing = pairings.emplace_back(json_of(standing, whole.first_seed));
    if (!standing.stage.empty()) {
      const auto index =
          static_cast<size_t>(std::ranges::find(known, standing.stage) - known.begin());
      if (index == known.size()) {
        known.push_back(standing.stage);
        stages.push_back(Json::parse(standing.stage));
      }
      pairing["stage"] = index;
    }
  }
  return text_of(Json{{"beset_shard", shard_format},
                      {"shard", shard.number},
                      {"shards", shard.count},
                      {"fingerprint", shard.fingerprint},
                      {"first_seed", whole.first_seed},
                      {"seeds", whole.seeds},
                      {"pairings", pairings},
                      {"stages", stages}}) +
         '\n';
}

Shard shard_from(std::string text, const std::string& path) {
  const auto refuse_shard = [&](std::string_view cause) {
    return BadInput(
        fmt::format("{}: this is not a whole shard from beset compare --shard: {}", path, cause));
  };
  try {
    limit_depth_and_lower_keys(text);
    const Json file = Json::parse(text);
    const int format = file.at("beset_shard");
    require_that(format >= 1 && format <= shard_format, "its format is of a later release");
    return shard_in(file);
  } catch (const Json::exception& fault) {
    const std::string_view words = fault.what();
    throw refuse_shard(words.substr(words.find("] ") + 2));
  } catch (const BadInput& fault) {
    throw refuse_shard(fault.what());
  }
}

Standings merge_shards(const std::vector<std::string>& paths,
                       const std::function<Shard(const std::string&)>& read_shard) {
  Shard whole = read_shard(paths[0]);
  std::vector<bool> found(whole.count + 1);
  found[whole.number] = true;
  const auto identity = [](const Shard& any) {
    return std::tuple(any.fingerprint, any.standings.seeds, any.standings.all.size());
  };
  for (const std::string& path : std::span(paths).subspan(1)) {
    Shard part = read_shard(path);
    if (identity(part) != identity(whole)) {
      throw BadInput(
          fmt::format("{}: it is of another comparison than {}: the files, the options or the "
                      "version of beset differ",
                      path, paths[0]));
    }
    if (part.count != whole.count) {
      throw BadInput(fmt::format(
          "{}: it is one of {} shards, but {} is one of {}; name one set, or delete the other",
          path, part.count, paths[0], whole.count));
    }
    // The same shard twice holds the same runs.
    for (size_t index = 0; !found[part.number] && index < whole.standings.all.size(); ++index) {
      merge_into(whole.standings.all[index], std::move(part.standings.all[index]));
    }
    found[part.number] = true;
  }
  std::vector<size_t> missing;
  for (size_t number = 1; number <= whole.count; ++number) {
    if (!found[number]) {
      missing.push_back(number);
    }
  }
  if (!missing.empty()) {
    throw BadInput(fmt::format("of the {} shards that go with {}, these are missing: {}",
                               whole.count, paths[0], fmt::join(missing, ", ")));
  }
  return std::move(whole.standings);
}

}  // namespace beset::lab
